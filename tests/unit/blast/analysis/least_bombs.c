#include "blast/analysis/least_bombs.h"

#include "blast/positions.h"
#include "unit.h"

static void count_report(void *reports, const BlastLeastBombs *known)
{
    ++*(int *)reports;
}

static int search(BlastLeastBombs *known, int bombs, const char *rows, bool cancelled)
{
    BlastLevel level = {.map = game_from_rows(bombs, rows).map, .bombs = bombs};
    atomic_bool cancel = cancelled;
    int reports = 0;
    blast_least_bombs_start(known, &level);
    blast_least_bombs_search(known, &cancel, count_report, &reports);
    return reports;
}

static void the_least_is_proved_from_too_few_bombs_and_from_too_many(void **unused)
{
    for (int bombs = 0; bombs <= 4; bombs++) {
        BlastLeastBombs known;
        assert_true(search(&known, bombs, "12*3\n", false) > 0);
        assert_int_equal(known.least, 2);
        assert_true(blast_least_bombs_is_proved(&known));
        assert_int_equal(known.as_given.result, bombs < 2 ? BLAST_UNSOLVABLE : BLAST_SOLVED);
    }
}

static void a_cancelled_search_proves_nothing(void **unused)
{
    BlastLeastBombs known;
    assert_int_equal(search(&known, 1, "12*3\n", true), 0);
    assert_int_equal(known.as_given.result, BLAST_UNKNOWN);
    assert_false(blast_least_bombs_is_proved(&known));
}

static void a_stored_solution_counts_before_any_search(void **unused)
{
    Cell solution[] = {cell_at("1,1"), cell_at("2,1")};
    BlastLevel level = {.map = game_from_rows(5, "11\n").map,
                        .bombs = 5,
                        .solution = solution,
                        .solution_length = 1};
    BlastLeastBombs known;
    blast_least_bombs_start(&known, &level);
    assert_int_equal(known.least, 1);
    assert_int_equal(known.as_given.result, BLAST_SOLVED);
    assert_false(known.as_given.optimal);

    level.solution_length = 2; /* a move after the win makes it no solution */
    blast_least_bombs_start(&known, &level);
    assert_int_equal(known.as_given.result, BLAST_UNKNOWN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_least_is_proved_from_too_few_bombs_and_from_too_many),
        cmocka_unit_test(a_cancelled_search_proves_nothing),
        cmocka_unit_test(a_stored_solution_counts_before_any_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
