#include <stdlib.h>

#include "blast/codes.h"
#include "blast/positions.h"
#include "unit.h"

static void codes_never_change(void **unused)
{
    assert_int_equal(blast_level_code(1), 98183);
    assert_int_equal(blast_level_code(2), 65477);
    assert_int_equal(blast_level_code(101), 20288);
    assert_int_equal(blast_level_code(10000), 32154);
    uint64_t digest = 0;
    for (int level = 1; level <= BLAST_MAX_LEVELS; level++)
        digest = digest * 31 + blast_level_code(level);
    assert_int_equal(digest, 0x1dcd02d6db0bc0faU);
}

static void every_level_has_five_digits_of_its_own(void **unused)
{
    for (int level = 1; level <= BLAST_MAX_LEVELS; level++) {
        assert_in_range(blast_level_code(level), 10000, 99999);
        assert_int_equal(blast_code_level(blast_level_code(level)), level);
    }
}

static void no_other_number_is_a_code(void **unused)
{
    int codes = 0;
    for (int code = -1000; code <= 200000; code++)
        codes += blast_code_level(code) != 0;
    assert_int_equal(codes, BLAST_MAX_LEVELS);
}

static void no_step_between_neighbours_is_common(void **unused)
{
    int *seen = allocate(90000, sizeof *seen);
    for (int level = 1; level < BLAST_MAX_LEVELS; level++) {
        int step = (blast_level_code(level + 1) - blast_level_code(level) + 90000) % 90000;
        assert_true(++seen[step] <= 5);
    }
    free(seen);
}

static uint64_t key_of(int bombs, const char *rows)
{
    return blast_level_key(&(BlastLevel){.map = game_from_rows(bombs, rows).map, .bombs = bombs});
}

static void a_key_never_changes(void **unused)
{
    assert_int_equal(key_of(7, ".12345\n"
                               "*=!<>.\n"),
                     0x20759c258c1180a5U);
}

static void a_key_depends_on_bombs_and_map_alone(void **unused)
{
    char title[] = "Titled";
    BlastLevel titled = {.map = game_from_rows(1, "12\n").map, .bombs = 1, .title = title};
    assert_int_equal(blast_level_key(&titled), key_of(1, "12\n"));
    assert_int_not_equal(key_of(2, "12\n"), key_of(1, "12\n"));
    assert_int_not_equal(key_of(1, "21\n"), key_of(1, "12\n"));
    assert_int_not_equal(key_of(1, "1\n2\n"), key_of(1, "12\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codes_never_change),
        cmocka_unit_test(every_level_has_five_digits_of_its_own),
        cmocka_unit_test(no_other_number_is_a_code),
        cmocka_unit_test(no_step_between_neighbours_is_common),
        cmocka_unit_test(a_key_never_changes),
        cmocka_unit_test(a_key_depends_on_bombs_and_map_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
