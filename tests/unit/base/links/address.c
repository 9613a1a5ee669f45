#include "base/links/address.h"
#include "unit.h"

#define LINK "101060cc1r06yr3m0zg9g6w4jmhyc12g"

static void a_link_is_read_however_it_was_passed_on(void **unused)
{
    static const char *const TEXTS[] = {
        LINK,
        "pentablast:blast/" LINK,
        "https://example.org/pentablast:a/?b#blast/" LINK,
        "file:///C:/games/pentablast.html#blast/" LINK "\r\n",
        "\n Try “pentablast:blast/" LINK "”, it is hard.\n",
        "Try this:\npentablast:blast/" LINK "\n\n",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        Buffer text = {0};
        assert_null(address_read("blast", TEXTS[i], &text));
        assert_string_equal(buffer_text(&text), "bombs: 1\n11\n");
        buffer_free(&text);
    }
}

static void text_that_only_mentions_a_link_is_not_one(void **unused)
{
    static const char *const TEXTS[] = {
        "",
        " \n",
        "#blast/" LINK,
        "pentablast:chess/" LINK,
        "https://example.org/#blast",
        "title: pentablast:blast/" LINK "\nbombs: 1\n11\n",
        "#####\n; from https://example.org/#pentamino/" LINK "\n",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        assert_null(address_find(TEXTS[i], NULL));
}

static void the_other_games_link_is_named(void **unused)
{
    Buffer text = {0};
    assert_string_equal(address_read("pentamino", "pentablast:blast/" LINK, &text),
                        "The link is for Blast. Open it there.");
    assert_int_equal(text.length, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_is_read_however_it_was_passed_on),
        cmocka_unit_test(text_that_only_mentions_a_link_is_not_one),
        cmocka_unit_test(the_other_games_link_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
