#include "unit.h"

#include "base/path.h"

static void the_name_follows_the_last_slash(void **unused)
{
    assert_string_equal(path_name("/a/b/c.pmn"), "c.pmn");
    assert_string_equal(path_name("c.pmn"), "c.pmn");
    assert_string_equal(path_name("a/"), "");
}

static void only_the_last_ending_counts_and_in_any_case(void **unused)
{
    assert_true(path_has_ending("a.b/BLAST.LVL", ".lvl"));
    assert_false(path_has_ending("a.lvl.txt", ".lvl"));
    assert_false(path_has_ending("a.lvl/b", ".lvl"));
    assert_false(path_has_ending("lvl", ".lvl"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_name_follows_the_last_slash),
        cmocka_unit_test(only_the_last_ending_counts_and_in_any_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
