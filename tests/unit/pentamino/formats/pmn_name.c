#include <string.h>

#include "base/text/utf8.h"
#include "pentamino/pictures.h"

enum { NAME_OFFSET = 914, NAME_LENGTH = 20 };

/* `note` is NULL where there should be none. */
static void assert_notes(Findings *notes, const char *note)
{
    if (note)
        assert_one_finding(notes, note);
    else
        assert_int_equal(notes->count, 0);
}

static void assert_saved_as(const char *name, const char *expected, const char *note)
{
    PentaGame game = penta_new_game();
    SET_TEXT(game.name, "%s", name);
    Findings notes = {0};
    Saved saved = save(&game, &notes);
    game = load(&saved, NULL);
    assert_string_equal(game.name, expected);
    assert_notes(&notes, note);
}

static void assert_read_as(const char *bytes, size_t length, const char *expected, const char *note)
{
    PentaGame game = penta_new_game();
    Saved saved = save(&game, NULL);
    memset(saved.bytes + NAME_OFFSET, 0, NAME_LENGTH);
    memcpy(saved.bytes + NAME_OFFSET, bytes, length);
    Findings notes = {0};
    game = load(&saved, &notes);
    assert_string_equal(game.name, expected);
    Saved again = save(&game, &notes);
    assert_memory_equal(again.bytes, saved.bytes, PMN_SIZE);
    assert_notes(&notes, note);
}

static void twenty_characters_fit_however_long_they_are_in_utf8(void **unused)
{
    assert_saved_as("Прямоугольник №1 — Ё", "Прямоугольник №1 — Ё", NULL);
}

static void a_longer_name_is_cut_with_a_note(void **unused)
{
    assert_saved_as("Прямоугольник №1 — Ёж", "Прямоугольник №1 — Ё", "20 characters");
}

static void other_characters_become_question_marks_with_a_note(void **unused)
{
    assert_saved_as("Żółw 🐢", "???w ?", "Windows-1251");
    /* glibc converts a tag character to nothing and calls that success. */
    assert_saved_as("a\U000E0041b", "a?b", "Windows-1251");
}

static void spaces_at_the_end_go_with_a_note(void **unused)
{
    assert_saved_as(" a ", " a", "spaces");
}

static void padding_is_any_mix_of_spaces_and_zeros(void **unused)
{
    assert_read_as("a b \0 ", 6, "a b", NULL);
}

static void unprintable_bytes_are_shown_noted_and_kept(void **unused)
{
    assert_read_as("x\x98y", 3, "x\uFFFDy", "byte 916, in the name, is 152");
    assert_read_as("x\0y", 3, "x\uFFFDy", "byte 916, in the name, is 0");
    assert_read_as("\033[2J\n\x7f", 6, "\uFFFD[2J\uFFFD\uFFFD", "byte 915, in the name, is 27");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twenty_characters_fit_however_long_they_are_in_utf8),
        cmocka_unit_test(a_longer_name_is_cut_with_a_note),
        cmocka_unit_test(other_characters_become_question_marks_with_a_note),
        cmocka_unit_test(spaces_at_the_end_go_with_a_note),
        cmocka_unit_test(padding_is_any_mix_of_spaces_and_zeros),
        cmocka_unit_test(unprintable_bytes_are_shown_noted_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
