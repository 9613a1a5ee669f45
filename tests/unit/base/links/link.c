#include "base/links/link.h"

#include <string.h>

#include "base/random.h"
#include "unit.h"

#define TEXT "bombs: 1\n11\n"
#define LINK "101060cc1r06yr3m0zg9g6w4jmhyc12g"
#define NEWER_LINK "201070cc1r06yr3m0zg9g6w4jmhw7ya9"

static LinkResult result_of(const char *link)
{
    Buffer text = {0};
    LinkResult result = link_decode("blast", link, &text);
    assert_true(result == LINK_READ || text.length == 0);
    buffer_free(&text);
    return result;
}

/* Of the first `kinds` bytes after NUL. */
static void add_random_text(Random *random, int length, int kinds, Buffer *text)
{
    while (length-- > 0)
        buffer_add_char(text, (char)(1 + random_below(random, kinds)));
}

static void a_link_is_written_as_version_1_always_was(void **state)
{
    Buffer link = {0};
    assert_true(link_encode("blast", TEXT, &link));
    assert_string_equal(link.data, LINK);
    buffer_free(&link);
}

static void any_text_comes_back_from_letters_and_digits(void **state)
{
    Random random = {1};
    for (int round = 0; round < 500; round++) {
        Buffer text = {0};
        Buffer link = {0};
        Buffer back = {0};
        add_random_text(&random, round, 1 + random_below(&random, 255), &text);
        assert_true(link_encode("blast", buffer_text(&text), &link));
        assert_int_equal(strspn(link.data, "0123456789abcdefghijklmnopqrstuvwxyz"), link.length);
        assert_int_equal(link_decode("blast", link.data, &back), LINK_READ);
        assert_string_equal(buffer_text(&back), buffer_text(&text));
        buffer_free(&text);
        buffer_free(&link);
        buffer_free(&back);
    }
}

static void assert_damage_is_noticed(char *link, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        char right = link[at];
        for (int wrong = 0; wrong < 256; wrong++) {
            link[at] = (char)wrong;
            if (link[at] == right)
                continue;
            LinkResult result = result_of(link);
            if (wrong == 0)
                assert_int_equal(result, LINK_CUT_SHORT);
            /* Punctuation in place of the end is a cut too. */
            else if (at + 3 < length || result != LINK_CUT_SHORT)
                assert_int_equal(result, LINK_ALTERED);
        }
        link[at] = right;
    }
}

static void every_cut_and_every_changed_character_is_noticed(void **state)
{
    Random random = {2};
    for (int round = 0; round < 20; round++) {
        Buffer text = {0};
        Buffer link = {0};
        add_random_text(&random, 2 * round, 100, &text);
        assert_true(link_encode("blast", buffer_text(&text), &link));
        assert_damage_is_noticed(link.data, link.length);
        buffer_free(&text);
        buffer_free(&link);
    }
}

static void any_other_string_gives_an_error(void **state)
{
    Random random = {3};
    for (int round = 0; round < 20000; round++) {
        Buffer link = {0};
        buffer_add(&link, LINK, random_below(&random, sizeof LINK - 6));
        for (int more = random_below(&random, 40); more > 0; more--)
            buffer_add_char(&link, LINK[random_below(&random, sizeof LINK - 1)]);
        add_random_text(&random, random_below(&random, 3), 255, &link);
        assert_in_range(result_of(buffer_text(&link)), LINK_CUT_SHORT, LINK_ALTERED);
        buffer_free(&link);
    }
}

static void punctuation_from_a_sentence_is_harmless(void **state)
{
    const char *const links[] = {LINK ".", LINK "),",  LINK "?!", LINK "”…",
                                 LINK "_", LINK "%22", LINK " ",  LINK "%E2%80%9D."};
    for (size_t i = 0; i < sizeof links / sizeof *links; i++)
        assert_int_equal(result_of(links[i]), LINK_READ);
    assert_int_equal(result_of(LINK "0"), LINK_ALTERED);
}

static void a_newer_link_and_another_games_are_refused(void **state)
{
    Buffer text = {0};
    assert_int_equal(result_of(NEWER_LINK), LINK_NEWER);
    assert_int_equal(link_decode("pentamino", LINK, &text), LINK_ALTERED);
}

static void the_longest_link_that_is_made_is_the_longest_that_is_read(void **state)
{
    Buffer text = {0};
    Buffer link = {0};
    /* A repeated byte takes one bit. The first takes 13, and the frame 11 digits. */
    while (text.length < (LINK_MAX_LENGTH - 11) * 5 - 12)
        buffer_add_char(&text, 'a');
    assert_true(link_encode("blast", text.data, &link));
    assert_int_equal(link.length, LINK_MAX_LENGTH);
    assert_int_equal(result_of(link.data), LINK_READ);
    buffer_add_char(&text, 'a');
    assert_false(link_encode("blast", text.data, &link));
    assert_int_equal(link.length, LINK_MAX_LENGTH);
    buffer_add_char(&link, '0');
    assert_int_equal(result_of(link.data), LINK_TOO_LONG);
    buffer_free(&text);
    buffer_free(&link);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_is_written_as_version_1_always_was),
        cmocka_unit_test(any_text_comes_back_from_letters_and_digits),
        cmocka_unit_test(every_cut_and_every_changed_character_is_noticed),
        cmocka_unit_test(any_other_string_gives_an_error),
        cmocka_unit_test(punctuation_from_a_sentence_is_harmless),
        cmocka_unit_test(a_newer_link_and_another_games_are_refused),
        cmocka_unit_test(the_longest_link_that_is_made_is_the_longest_that_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
