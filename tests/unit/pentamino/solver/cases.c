/* Reasons, corner cases and stopping. */
#include <stdlib.h>

#include "pentamino/model/from_game.h"
#include "pentamino/pictures.h"
#include "pentamino/solver/classic/sweep.h"
#include "pentamino/solver/listing.h"

static void assert_reason(const PentaGame *game, const char *reason)
{
    assert_counts(game, &(Control){0}, 0, 0);
    PentaGame solved;
    PentaCount count = penta_solve(game, &solved, &(Control){0});
    assert_int_equal(count.total, 0);
    Buffer text = {0};
    penta_obstacle_text(count.obstacle, (Cell){0, 0}, &text);
    assert_string_equal(buffer_text(&text), reason);
    buffer_free(&text);
}

static void each_obstacle_is_named(void **state)
{
    static const struct {
        const char *picture;
        unsigned shapes;
        const char *reason;
    } CASES[] = {
        {"", 0, "No cell is marked, so there is no figure to fill."},
        {"######", 0, "The figure has 6 cells, which is not a multiple of five."},
        {"#IIIIi", 0, "Piece I sticks out of the figure."},
        {"IIIII", 1 << L, "Piece I is on the figure, but is not one of those allowed."},
        {"#####\n#####", 1 << P, "The figure needs 1 more piece than it may use."},
        {"#####.####.#", 0, "The region at 7,1 has 4 cells, which is not a multiple of five."},
        {"IIIII.#####", 0, "No piece reaches cell 7,1."},
        {"#####\n#####", 1 << P | 1 << X, "Piece X is needed, but fits nowhere."},
        {"#####.#####", 0, "Every way was tried, and none fills the figure."},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        PentaGame game = game_from_picture(CASES[i].picture);
        game.named_shapes = (uint16_t)CASES[i].shapes;
        assert_reason(&game, CASES[i].reason);
    }
    PentaGame large = penta_rectangle(13, 5);
    assert_reason(&large, "The figure has 65 cells, and all twelve pieces cover only 60.");
}

static void assert_solutions(const char *picture, int total, int distinct)
{
    PentaGame game = game_from_picture(picture);
    assert_counts(&game, &(Control){.threads = 2}, total, distinct);
    assert_listings(&game, &(Control){0}, total, distinct);
}

static void a_solved_figure_counts_one(void **state)
{
    assert_solutions(".X\nXXX\n.X", 1, 1);
    assert_solutions("UUXPPPLLLLFTTTWWZVVV\n"
                     "UXXXPPLNNFFFTWWYZZZV\n"
                     "UUXIIIIINNNFTWYYYYZV",
                     1, 1);
}

static void a_tiling_that_is_its_own_image_counts_once(void **state)
{
    assert_solutions(".#\n###\n.#", 1, 1);
    assert_solutions("###\n"
                     "#.#\n"
                     "\n"
                     "###\n"
                     ".#\n"
                     ".#",
                     1, 1);
}

static void a_parked_piece_is_used_if_it_is_needed(void **state)
{
    PentaGame game = game_from_picture("#####..x\n"
                                       "......xxx\n"
                                       "iiiii..x");
    PentaGame solved;
    assert_int_equal(penta_solve(&game, &solved, &(Control){0}).total, 1);
    assert_picture(&solved, "IIIII..x.\n"
                            "......xxx\n"
                            ".......x.\n");
}

static void both_paths_give_the_same_first_solution(void **state)
{
    PentaGame game = penta_rectangle(12, 5);
    PentaGame first;
    PentaGame second;
    assert_true(penta_solve(&game, &first, &(Control){.threads = 2}).total > 0);
    assert_true(penta_solve(&game, &second, &(Control){.portable = true}).total > 0);
    assert_true(penta_is_solved(&first) && penta_games_equal(&first, &second));
}

/* Every other cell of the first one's window is missing, and its rows lie far apart in the word. */
static void a_window_has_room_for_the_most_runs_there_can_be(void **state)
{
    PentaGame game = game_from_picture("...#.#.#..#########\n"
                                       "#.#.#.#...##########\n"
                                       ".#.#.#....#########\n"
                                       "..#.#.....#########\n"
                                       "...#");
    Puzzle puzzle;
    static TilingProblem problem;
    problem_from_game(&game, &problem);
    assert_int_equal(puzzle_from_problem(&problem, &puzzle).kind, PENTA_NO_OBSTACLE);
    Sweep *sweep = allocate(1, sizeof *sweep);
    sweep_build(sweep, &puzzle, 0);
    assert_int_equal(sweep->window_run_count, MOST_WINDOW_RUNS);
    free(sweep);
    assert_reason(&game, "The region at 4,1 has 1 cell, which is not a multiple of five.");
}

typedef struct {
    atomic_bool cancel;
    double fraction;
} Watcher;

static void cancel_a_third_of_the_way(void *context, double fraction)
{
    Watcher *watcher = context;
    assert_true(fraction >= watcher->fraction && fraction <= 1);
    watcher->fraction = fraction;
    if (fraction > 0.3)
        watcher->cancel = true;
}

static void a_cancelled_count_tells_what_it_had_found(void **state)
{
    PentaGame game = penta_rectangle(10, 6);
    Watcher watcher = {0};
    Control control = {
        .cancel = &watcher.cancel, .progress = cancel_a_third_of_the_way, .context = &watcher};
    PentaCount count = penta_count(&game, &control);
    assert_false(count.complete);
    assert_in_range(count.distinct, 1, 2338);
    assert_int_equal(count.total, 4 * count.distinct);
}

static void a_search_that_is_stopped_at_once_gives_no_reason(void **state)
{
    PentaGame game = penta_rectangle(10, 6);
    atomic_bool cancel = true;
    const Control controls[] = {{.threads = 2, .cancel = &cancel}, {.seconds = 1e-9}};
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        PentaCount count = penta_count(&game, &controls[i]);
        assert_false(count.complete);
        assert_int_equal(count.total, 0);
        assert_int_equal(count.obstacle.kind, PENTA_NO_OBSTACLE);
    }
}

static bool take_three(void *seen, const PentaGame *solved)
{
    return ++*(int *)seen < 3;
}

static void a_visitor_that_says_stop_is_not_called_again(void **state)
{
    PentaGame game = penta_rectangle(10, 6);
    int seen = 0;
    assert_false(penta_list(&game, false, take_three, &seen, &(Control){.threads = 2}).complete);
    assert_int_equal(seen, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_obstacle_is_named),
        cmocka_unit_test(a_solved_figure_counts_one),
        cmocka_unit_test(a_tiling_that_is_its_own_image_counts_once),
        cmocka_unit_test(a_parked_piece_is_used_if_it_is_needed),
        cmocka_unit_test(both_paths_give_the_same_first_solution),
        cmocka_unit_test(a_window_has_room_for_the_most_runs_there_can_be),
        cmocka_unit_test(a_cancelled_count_tells_what_it_had_found),
        cmocka_unit_test(a_search_that_is_stopped_at_once_gives_no_reason),
        cmocka_unit_test(a_visitor_that_says_stop_is_not_called_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
