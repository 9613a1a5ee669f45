/* Reasons for no solution, and what happens at the limits of time, memory and numbers. */
#include <stdlib.h>

#include "pentamino/solver/first_tiling.h"
#include "pentamino/solver/problem_from_text.h"

static void each_reason_is_named(void **state)
{
    static const char *const CASES[][2] = {
        {"pieces: I2*\nholes: 3\nplaced: I2 1,1 2,1\n\n####",
         "There are more holes than free cells (2)."},
        {"pieces: I2*2\n\n#######", "There are 7 cells to cover, and the pieces cover only 4."
                                    "To leave some cells empty, use \"holes: 3\"."},
        {"pieces: I2*\n\n###", "No choice of the pieces covers exactly 3 cells."},
        {"pieces: I2*\n\n##..\n....\n--\n...#\n#...",
         "The region at 4,1,2 has 1 cell, and no choice of the pieces covers that many."},
        {"pieces: O4*\n\n######\n##....", "No piece reaches cell 3,1."},
        {"pieces: I2*2 O4\n\n########", "Piece O4 is needed, but fits nowhere."},
        {"pieces: I2*\n\n.###\n####\n####\n###.",
         "Coloured like a chessboard, the free cells are 8 dark and 6 light, and the pieces cannot "
         "cover those numbers."},
        {"pieces: tetrominoes\n\n#####\n#####\n#####\n#####",
         "Coloured like a chessboard, the free cells are 10 dark and 10 light, and the pieces "
         "cannot cover those numbers."},
        {"pieces: L3*\n\n###\n###\n###", "Every way was tried, and none fills the figure."},
    };
    static Placements solution;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        TilingProblem *problem = problem_from_text(CASES[i][0]);
        PentaCount counts[] = {tiling_count(problem, &(Control){0}),
                               tiling_solve(problem, &solution, &(Control){0})};
        for (size_t j = 0; j < COUNT_OF(counts); j++) {
            Buffer text = {0};
            penta_obstacle_text(counts[j].obstacle, (Cell){0, 0}, &text);
            penta_obstacle_advice(counts[j].obstacle, &text);
            assert_string_equal(buffer_text(&text), CASES[i][1]);
            assert_true(counts[j].complete);
            buffer_free(&text);
        }
        free(problem);
    }
}

static void a_figure_that_is_only_too_large_is_told_its_holes(void **state)
{
    TilingProblem *problem = problem_in_rectangle("", 8, 8);
    assert_int_equal(tiling_count(problem, &(Control){0}).obstacle.holes, 4);
    free(problem);
}

static PentaCount count_rectangle(const char *keys, int width, int height, Control control)
{
    TilingProblem *problem = problem_in_rectangle(keys, width, height);
    PentaCount count = tiling_count(problem, &control);
    free(problem);
    return count;
}

static void a_count_too_large_to_hold_is_refused(void **state)
{
    /* Dominoes fill a strip two wide in a Fibonacci number of ways. */
    assert_int_equal(count_rectangle("pieces: I2*", 64, 2, (Control){0}).total, 17167680177565);
    assert_int_equal(count_rectangle("pieces: I2*", 12, 12, (Control){0}).total, 53060477521960000);
    for (int side = 14; side <= 64; side += 50) {
        PentaCount count = count_rectangle("pieces: I2*", side, side, (Control){0});
        assert_true(count.too_large);
        assert_int_equal(count.total, 0);
        assert_int_equal(count.obstacle.kind, PENTA_NO_OBSTACLE);
    }
}

static void little_memory_and_more_threads_change_no_count(void **state)
{
    for (int threads = 1; threads <= 3; threads++) {
        for (size_t memory = 1 << 17; memory <= 1 << 23; memory <<= 3) {
            Control control = {threads, .memory = memory, .tiling_method = TILING_BY_FRONTIERS};
            PentaCount count = count_rectangle("", 12, 5, control);
            assert_int_equal(count.total, 4040);
            assert_int_equal(count.distinct, 1010);
        }
        Control control = {threads, .tiling_method = TILING_BY_TREE};
        assert_int_equal(count_rectangle("", 10, 6, control).total, 9356);
    }
}

typedef struct {
    atomic_bool cancel;
    double fraction;
    double cancel_at;
} Watcher;

static void watch(void *context, double fraction)
{
    Watcher *watcher = context;
    assert_true(fraction >= watcher->fraction && fraction <= 1);
    watcher->fraction = fraction;
    watcher->cancel = fraction > watcher->cancel_at;
}

static void a_stopped_count_is_a_lower_bound(void **state)
{
    for (TilingMethod method = TILING_BY_TREE; method <= TILING_BY_FRONTIERS; method++) {
        Watcher watcher = {.cancel_at = 0.3};
        Control control = {.cancel = &watcher.cancel,
                           .progress = watch,
                           .context = &watcher,
                           .tiling_method = method};
        PentaCount count = count_rectangle("pieces: pentominoes O4", 8, 8, control);
        assert_false(count.complete);
        assert_in_range(count.total, method == TILING_BY_TREE, 129168 - 1);
        assert_in_range(count.distinct, method == TILING_BY_TREE, 16146 - 1);
        assert_int_equal(count.obstacle.kind, PENTA_NO_OBSTACLE);
    }
}

typedef struct {
    double fractions[1 << 16];
    int count;
} Reports;

static void record(void *context, double fraction)
{
    Reports *reports = context;
    if (reports->count < (int)COUNT_OF(reports->fractions))
        reports->fractions[reports->count++] = fraction;
}

static void progress_goes_on_when_memory_is_short(void **state)
{
    static Reports reports;
    Control control = {.progress = record,
                       .context = &reports,
                       .memory = 1 << 17,
                       .tiling_method = TILING_BY_FRONTIERS};
    assert_int_equal(count_rectangle("", 12, 5, control).total, 4040);
    int rises = 0;
    for (int i = 1; i < reports.count; i++)
        rises += reports.fractions[i] > reports.fractions[i - 1];
    assert_true(rises > reports.count / 2);
}

static void time_runs_out_on_an_endless_count(void **state)
{
    assert_false(count_rectangle("flip: no", 10, 9, (Control){2, 0.05}).complete);
}

static bool take_twenty(void *seen, const Placements *solution)
{
    return ++*(int *)seen < 20;
}

static void the_largest_figure_is_listed(void **state)
{
    TilingProblem *problem = problem_in_rectangle("pieces: L4*", 64, 64);
    int seen = 0;
    assert_false(tiling_list(problem, true, take_twenty, &seen, &(Control){0}).complete);
    assert_int_equal(seen, 20);
    free(problem);
}

/* The tree alone would meet the same dead end after each of countless beginnings. */
static void a_long_figure_with_no_solution_is_seen_through(void **state)
{
    static Placements solution;
    TilingProblem *problem = problem_in_rectangle("pieces: I4*", 62, 6);
    PentaCount count = tiling_solve(problem, &solution, &(Control){0});
    assert_int_equal(count.obstacle.kind, PENTA_EVERY_WAY_WAS_TRIED);
    free(problem);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_reason_is_named),
        cmocka_unit_test(a_figure_that_is_only_too_large_is_told_its_holes),
        cmocka_unit_test(a_count_too_large_to_hold_is_refused),
        cmocka_unit_test(little_memory_and_more_threads_change_no_count),
        cmocka_unit_test(a_stopped_count_is_a_lower_bound),
        cmocka_unit_test(progress_goes_on_when_memory_is_short),
        cmocka_unit_test(time_runs_out_on_an_endless_count),
        cmocka_unit_test(a_long_figure_with_no_solution_is_seen_through),
        cmocka_unit_test(the_largest_figure_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
