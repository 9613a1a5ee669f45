/* The rules that both formats share. */
#include "base/text/outcome.h"

#include <string.h>

#include "base/text/encoding.h"
#include "base/text/reader.h"

static void a_failed_conversion_adds_nothing(void **unused)
{
    Buffer out = {0};
    assert_true(encoding_convert(ENCODING_UTF8, ENCODING_WINDOWS_1251, "Я", 2, &out));
    assert_false(encoding_convert(ENCODING_UTF8, ENCODING_WINDOWS_1251, "ał", 3, &out));
    assert_string_equal(out.data, "\xdf");
    buffer_free(&out);
}

static void content_decides_what_is_text(void **unused)
{
    assert_figure("", "not text", NULL);
    assert_figure("##\x01\x01#\n", "not text", NULL);
    assert_figure("\xff\xff\xff\0\0\0\0", "not text", NULL);
    assert_levels("\n\x01\x01\x01", "not text", NULL);
    assert_levels("\n\n\n\0\0\0\0", "not text", NULL);
}

static void whatever_people_call_text_gets_text_faults(void **unused)
{
    assert_figure(" \n\n", "fault 2:1", NULL);
    assert_figure("Dear reader\n", "fault 1:1", NULL);
    assert_figure("##\x01#\n", "fault 1:3", NULL);
    assert_figure("##\r\n##\0#\n", "fault 2:3", NULL);
    assert_figure("##\n\x98", "fault 2:1", NULL);
    assert_figure("\xef\xbb\xbf##\n\xff", "fault 2:1", NULL);
    assert_figure("\xff\xfe#\0\0\xd8", "fault 1:1", NULL);
    assert_figure("#\0#\0\n\0", "fault 1:2", NULL);
    assert_levels("bombs: 1\n\x1b[31m1\x1b[0m", "error 6 2:1\n", NULL);
}

static void a_flawed_text_gives_no_line(void **unused)
{
    const char text[] = "\xef\xbb\xbf"
                        "bombs: 1\n\xe9\n";
    const TextDialect dialect = {text_is_digit, (const char *const[]){NULL}};
    TextReader reader;
    TextLine line;
    assert_true(text_open(&reader, (const uint8_t *)text, sizeof text - 1, &dialect, "", NULL));
    assert_false(text_has_key(&reader, "bombs"));
    assert_false(text_next_line(&reader, &line));
    text_close(&reader);
}

static void dos_padding_is_ignored(void **unused)
{
    assert_figure("##\r\n\x1a\0\0", "##\n", NULL);
    assert_figure("\xff\xfe#\0#\0\x1a", "##\n", NULL);
    assert_figure("\xff\xfe#\0#\0\x1a\0\0\0", "##\n", NULL);
}

static void half_of_a_utf16_character_is_not_padding(void **unused)
{
    assert_figure("\xfe\xff\0#\0\n\0n\0a\0m\0e\0:\x04\x1a", "name: К\n\n#\n", NULL);
}

static void windows_1251_is_read_with_a_note(void **unused)
{
    assert_figure("name: \xca\xee\xf2 \xb9\n#\xa0##\n", "name: Кот №\n\n#.##\n", "Windows-1251");
}

static void line_ends_and_blanks_make_no_difference(void **unused)
{
    assert_figure("\r\r  ## \t\r   #\r\n \n", "##\n.#\n", NULL);
    assert_figure("\t##\n\t #\n\t\n", "##\n.#\n", NULL);
    assert_figure("\u00a0\u00a0##\n \u00a0\u00a0#\u00a0\n", "##\n.#\n", NULL);
}

static void files_joined_end_to_end_are_read(void **unused)
{
    assert_levels("\ufeffbombs: 1\n1\n\ufeffbombs: 2\n2\n", "bombs: 1\n1\n\nbombs: 2\n2\n", NULL);
}

static void keys_take_any_case_and_any_separators(void **unused)
{
    assert_levels("BOMBS :2\n1", "bombs: 2\n1\n", NULL);
    assert_levels("bombs:;2;;\n1", "bombs: 2\n1\n", NULL);
    assert_levels("\"bombs:\",\"2\",\"\"\n1", "bombs: 2\n1\n", NULL);
    assert_levels("\"bombs: 2\",,\n1", "bombs: 2\n1\n", NULL);
}

static void only_a_spreadsheets_quotes_are_removed(void **unused)
{
    assert_figure("name: \"Go\"\n#", "name: \"Go\"\n\n#\n", NULL);
    assert_figure("\"name: a, \"\"b\"\"\",,\n#", "name: a, \"b\"\n\n#\n", NULL);
    assert_figure("name:,\"a, b\",\n#", "name: a, b\n\n#\n", NULL);
    assert_figure("\"name: wait;\"\n#", "\"name: wait;\"\n\n#\n", NULL);
}

static void an_unknown_key_gets_a_note(void **unused)
{
    assert_figure("made by: me\n##", "##\n", "line 1: The key “made by” is unknown");
    assert_figure("##\nавтор: я", "##\n", "line 2: The key “автор” is unknown");
}

static void a_title_line_becomes_the_name(void **unused)
{
    assert_figure("My cat\n\n##", "name: My cat\n\n##\n", "“My cat” was read as a title");
    assert_figure("6x10\npieces: L\n##", "name: 6x10\npieces: L\n\n##\n", "title");
    assert_figure("\"Cat, big\",,\n,,\n#,#,", "name: Cat, big\n\n##\n", "title");
    assert_figure("Part 2: cats\n\n##", "name: Part 2: cats\n\n##\n", "title");
    assert_figure("My cat\nname: Tom\n##", "name: Tom\n\n##\n", "line 1: There is already");
    assert_figure("Cat\n\nDog\n\n##", "name: Cat\n\n##\n", "line 3: There is already");
}

static void a_mistyped_row_is_a_fault_not_a_title(void **unused)
{
    assert_figure("##?#\n####", "fault 1:3", NULL);
    assert_figure("##?#\n\n####", "fault 1:3", "blank line");
    assert_figure("##?#", "fault 1:3", NULL);
    assert_figure("XX:XX\nXXXXX", "fault 1:3", NULL);
    assert_figure("name: a\n#?\n\n", "fault 2:2", NULL);
    assert_figure("My cat\n##", "fault 1:1", NULL);
    assert_figure("##\n\nThe end\n\n", "fault 3:2", "blank line");
    assert_levels("1x2\nbombs: 1\n\n112", "error 6 1:2\nerror 3 4:1\n", NULL);
}

static void columns_count_characters_not_bytes(void **unused)
{
    assert_figure("  ██\n  █ж", "fault 2:4", NULL);
}

static void cells_may_be_separated(void **unused)
{
    assert_figure("#,,#\n#, #, #", "#.#\n###\n", NULL);
    assert_figure("\t#\t\n#\t#\t#", ".#.\n###\n", NULL);
    assert_figure("\"#\";\"\";\"#\"\n\"\";\"\";\"\"\n\"#\";\"#\";\"#\"", "#.#\n...\n###\n", NULL);
    assert_figure("sep=;\n#;;#", "#.#\n", "sep=");
    assert_levels("bombs: 1\n1;;\n2;;", "bombs: 1\n1..\n2..\n", "width is 3");
    assert_levels("bombs: 1\n1\t2\t\n", "bombs: 1\n12.\n", "width is 3");
    assert_levels("bombs: 1\n\t1\t2\n", "bombs: 1\n12\n", "indentation");
}

static void whole_rows_may_fill_one_column_of_a_spreadsheet(void **unused)
{
    assert_figure("name:;a\n##.;\n\".##\";\n", "name: a\n\n##.\n.##\n", NULL);
}

static void a_separated_cell_holds_one_character(void **unused)
{
    assert_figure("#,#\n#,##", "fault 2:3", NULL);
    assert_levels("bombs: 1\n1;10", "error 6 2:3\n", NULL);
}

static void a_line_of_separators_is_a_row_only_between_rows(void **unused)
{
    assert_levels(";;\nbombs: 1\n;;\n1;2\n;\n3;4\n;\ntitle: B\nbombs: 2\n;5\n;\n",
                  "bombs: 1\n12\n..\n34\n\ntitle: B\nbombs: 2\n.5\n", NULL);
}

static void spaces_separate_only_when_they_alternate_in_every_row(void **unused)
{
    assert_figure("# . #\n# # #", "#.#\n###\n", NULL);
    assert_figure("# # #\n# #", "###\n##.\n", "read as separators");
    assert_figure("# #\n###", "#.#\n###\n", NULL);
    assert_figure("#   #\n# # #", "#...#\n#.#.#\n", "read as an empty cell");
}

static void notes_are_bounded_and_the_rest_counted(void **unused)
{
    Buffer text = {0};
    add_repeated(&text, "a: b\n", TEXT_MAX_NOTES + 1000);
    buffer_add_text(&text, "#\n");
    Outcome outcome = read_figure(text.data, text.length);
    assert_int_equal(outcome.findings.count, TEXT_MAX_NOTES + 1);
    assert_non_null(strstr(outcome.notes.data, "1000 more notes"));
    outcome_free(&outcome);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_conversion_adds_nothing),
        cmocka_unit_test(content_decides_what_is_text),
        cmocka_unit_test(whatever_people_call_text_gets_text_faults),
        cmocka_unit_test(a_flawed_text_gives_no_line),
        cmocka_unit_test(dos_padding_is_ignored),
        cmocka_unit_test(half_of_a_utf16_character_is_not_padding),
        cmocka_unit_test(windows_1251_is_read_with_a_note),
        cmocka_unit_test(line_ends_and_blanks_make_no_difference),
        cmocka_unit_test(files_joined_end_to_end_are_read),
        cmocka_unit_test(keys_take_any_case_and_any_separators),
        cmocka_unit_test(only_a_spreadsheets_quotes_are_removed),
        cmocka_unit_test(an_unknown_key_gets_a_note),
        cmocka_unit_test(a_title_line_becomes_the_name),
        cmocka_unit_test(a_mistyped_row_is_a_fault_not_a_title),
        cmocka_unit_test(columns_count_characters_not_bytes),
        cmocka_unit_test(cells_may_be_separated),
        cmocka_unit_test(whole_rows_may_fill_one_column_of_a_spreadsheet),
        cmocka_unit_test(a_separated_cell_holds_one_character),
        cmocka_unit_test(a_line_of_separators_is_a_row_only_between_rows),
        cmocka_unit_test(spaces_separate_only_when_they_alternate_in_every_row),
        cmocka_unit_test(notes_are_bounded_and_the_rest_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
