#include "base/text/outcome.h"

#include <string.h>

#include "blast/formats/level_text.h"

static void a_level_has_bombs_and_may_have_a_title_and_a_solution(void **unused)
{
    assert_levels(
        "solution: 2,1 1,2\n// easy\nTitle: Step: one\nbombs: 2\n\n.1.\n// middle\n2*2\n<=>",
        "title: Step: one\nbombs: 2\nsolution: 2,1 1,2\n.1.\n2*2\n<=>\n", NULL);
}

static void a_chapter_runs_from_its_key_to_the_next(void **unused)
{
    const char text[] = "bombs: 1\n1\n\nchapter: Up\ntitle: B\nbombs: 1\n2\n\nbombs: 1\n3\n\n"
                        "chapter: Down\nbombs: 1\n4\n";
    check_reading(read_levels, text, sizeof text - 1, text, NULL);
    BlastPack pack = {0};
    assert_true(blast_text_read((const uint8_t *)text, sizeof text - 1, "t", &pack, NULL));
    assert_null(blast_pack_chapter(&pack, 1));
    assert_string_equal(blast_pack_chapter(&pack, 2), "Up");
    assert_string_equal(blast_pack_chapter(&pack, 3), "Up");
    assert_string_equal(blast_pack_chapter(&pack, 4), "Down");
    blast_pack_free(&pack);
}

static void a_chapter_may_stand_apart_like_a_heading(void **unused)
{
    assert_levels("Chapter: Up\n\nbombs: 1\n1", "chapter: Up\nbombs: 1\n1\n", NULL);
}

#define LONGEST_NAME "123456789 123456789 123456789 123456789 123456789 123456789 123"

static void a_long_chapter_name_is_cut_with_a_note(void **unused)
{
    const char *kept = "chapter: " LONGEST_NAME "\nbombs: 1\n1\n";
    check_reading(read_levels, kept, strlen(kept), kept, NULL);
    assert_levels("chapter: " LONGEST_NAME "4\nbombs: 1\n1\n", kept, "too long");
}

static void a_level_may_have_a_note_and_a_pack_a_name_and_an_author(void **unused)
{
    assert_levels(
        "Note: Look up\nbombs: 1\n1\n\nauthor: Ann\nbombs: 2\n2\npack: Two\nnote: Down",
        "pack: Two\nauthor: Ann\n\nnote: Look up\nbombs: 1\n1\n\nnote: Down\nbombs: 2\n2\n", NULL);
}

static void a_second_note_or_author_is_ignored_and_ends_no_level(void **unused)
{
    assert_levels("note: A\nnote: B\nbombs: 1\n1", "note: A\nbombs: 1\n1\n", "Line 1 has it too");
    assert_levels("author: A\nbombs: 1\n1\n\nauthor: B\nbombs: 1\n2",
                  "author: A\n\nbombs: 1\n1\n\nbombs: 1\n2\n", "Line 1 has it too");
}

static void digits_mean_what_the_bytes_do(void **unused)
{
    assert_levels("bombs: 0\n012345678", "bombs: 0\n.12345*=!\n", "a bridge");
}

static void short_rows_are_padded(void **unused)
{
    assert_levels("bombs: 1\n1\n1 23", "bombs: 1\n1...\n1.23\n", NULL);
}

static void a_blank_line_or_a_repeated_key_ends_a_level(void **unused)
{
    assert_levels("bombs: 1\n1\nbombs: 2\n2\n\ntitle: C\nbombs: 3\n3",
                  "bombs: 1\n1\n\nbombs: 2\n2\n\ntitle: C\nbombs: 3\n3\n", NULL);
}

static void keys_directly_below_the_rows_are_the_levels_own(void **unused)
{
    assert_levels("1\nbombs: 1\ntitle: A\n\n2\nbombs: 2", "title: A\nbombs: 1\n1\n\nbombs: 2\n2\n",
                  NULL);
}

static void every_level_may_have_a_title_line(void **unused)
{
    assert_levels("Level 1\nbombs: 1\n1;\n;\nLevel 2: Up\n;\nbombs: 2\n2;",
                  "title: Level 1\nbombs: 1\n1.\n\ntitle: Level 2: Up\nbombs: 2\n2.\n", "title");
}

static void bombs_must_be_a_number_up_to_99(void **unused)
{
    assert_levels("bombs: 099\n1", "bombs: 99\n1\n", NULL);
    assert_levels("11", "error 3 1:1\n", NULL);
    assert_levels("bombs: 100\n1", "error 3 1:8\n", NULL);
    assert_levels("bombs: -1\n1", "error 3 1:8\n", NULL);
    assert_levels("bombs: 1,5\n1", "error 3 1:8\n", NULL);
    assert_levels("bombs: 99999999999999999999\n1", "error 3 1:8\n", NULL);
    assert_levels("bombs:\n1", "error 3 1:7\n", NULL);
}

static void a_faulty_level_keeps_its_place(void **unused)
{
    assert_levels("bombs: 1\n19\n\n"
                  "bombs: 1\n1\n\n"
                  "bombs: 1\n*=\n\n"
                  "bombs: 0\n1\n\n"
                  "bombs: 1\n"
                  "bombs: 1\n1\n\n"
                  "bombs: 1\n",
                  "error 6 2:2\nok\nerror 7 7:1\nerror 8 10:1\nerror 5 13:1\nok\nerror 2 17:1\n",
                  NULL);
}

static void text_with_no_level_is_error_1(void **unused)
{
    assert_levels("source: me\n", "error 1 1:1\n", "source");
}

static void check_size(int width, int height, const char *faults)
{
    Buffer text = {0};
    buffer_add_text(&text, "bombs: 1\n");
    for (int y = 0; y < height; y++) {
        add_repeated(&text, "1", width);
        buffer_add_char(&text, '\n');
    }
    buffer_add_text(&text, "\nbombs: 1\n1\n");
    check_reading(read_levels, text.data, text.length, faults ? faults : text.data, NULL);
    buffer_free(&text);
}

static void a_map_is_at_most_37_by_19(void **unused)
{
    check_size(37, 19, NULL);
    check_size(38, 1, "error 4 2:38\nok\n");
    check_size(1, 20, "error 5 21:1\nok\n");
    check_size(1, 5000, "error 5 21:1\nok\n");
}

static void a_bad_solution_is_dropped_with_a_note(void **unused)
{
    assert_levels("bombs: 1\nsolution: 1,1; 2,1, 3,1\n1", "bombs: 1\nsolution: 1,1 2,1 3,1\n1\n",
                  NULL);
    assert_levels("bombs: 1\nsolution: 1,1 2\n1", "bombs: 1\n1\n", "column 15");
    assert_levels("bombs: 1\nsolution: 1,1,2,2\n1", "bombs: 1\n1\n", "column 11");
    Buffer text = {0};
    buffer_add_text(&text, "bombs: 1\n1\nsolution:");
    add_repeated(&text, " 1,1", BLAST_MAX_CELLS + 1);
    check_reading(read_levels, text.data, text.length, "bombs: 1\n1\n", "more moves");
    buffer_free(&text);
}

static void more_than_10000_levels_are_refused(void **unused)
{
    Buffer text = {0};
    add_repeated(&text, "bombs: 1\n1\n\n", BLAST_MAX_LEVELS - 1);
    buffer_add_text(&text, "bombs: 1\n1\n");
    check_reading(read_levels, text.data, text.length, text.data, NULL);
    buffer_add_text(&text, "odd: key\nbombs: 1\n1\n");
    check_reading(read_levels, text.data, text.length, "error 9 0:0\n", NULL);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_has_bombs_and_may_have_a_title_and_a_solution),
        cmocka_unit_test(a_chapter_runs_from_its_key_to_the_next),
        cmocka_unit_test(a_chapter_may_stand_apart_like_a_heading),
        cmocka_unit_test(a_long_chapter_name_is_cut_with_a_note),
        cmocka_unit_test(a_level_may_have_a_note_and_a_pack_a_name_and_an_author),
        cmocka_unit_test(a_second_note_or_author_is_ignored_and_ends_no_level),
        cmocka_unit_test(digits_mean_what_the_bytes_do),
        cmocka_unit_test(short_rows_are_padded),
        cmocka_unit_test(a_blank_line_or_a_repeated_key_ends_a_level),
        cmocka_unit_test(keys_directly_below_the_rows_are_the_levels_own),
        cmocka_unit_test(every_level_may_have_a_title_line),
        cmocka_unit_test(bombs_must_be_a_number_up_to_99),
        cmocka_unit_test(a_faulty_level_keeps_its_place),
        cmocka_unit_test(text_with_no_level_is_error_1),
        cmocka_unit_test(a_map_is_at_most_37_by_19),
        cmocka_unit_test(a_bad_solution_is_dropped_with_a_note),
        cmocka_unit_test(more_than_10000_levels_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
