/* Every lower bound, against the exhaustive search. */
#include "blast/solver/exhaustive.h"
#include "blast/solver/random_levels.h"
#include "blast/solver/spaces.h"
#include "blast/solver/tolls/probe.h"
#include "unit.h"

/* In how many positions each bound was above the one without tables, and was exact. */
typedef struct {
    int higher[TABLE_KINDS];
    int exact[TABLE_KINDS];
    int probes_higher;
} Tally;

/* A child is rated from its parent's parts, which must give what rating it afresh does. */
static void check_children(const SearchSpace *space, const BlastGame *game, const Column *position)
{
    Child children[BLAST_MAX_CELLS];
    int64_t steps = 0;
    int count = expand(space, position, game->bombs, NO_WIN, children, &steps);
    assert_for(game, count > 0);
    for (int i = 0; i < count; i++) {
        Column next[POSITION_WORDS];
        board_play(&space->board, position, children[i].move, next);
        assert_for(game, children[i].bound == lower_bound_of(space, next));
    }
}

static bool can_be_probed(const BlastGame *game, const Board *board)
{
    return board->width >= 2 && !board->fan_count && !blast_map_count(&game->map, BLAST_DETONATOR);
}

static int probed_bound(const Board *board, int64_t steps)
{
    Probe probe = {0};
    Control control = {0};
    Budget budget = endless(&control, PLENTY);
    return probe_run(&probe, board, steps, &budget);
}

static void check_position(SearchSpace *const *spaces, const Reached *reached, Tally *tally)
{
    const BlastGame *game = &reached->game;
    Board now;
    board_from_game(&now, game);
    int weak = lower_bound_of(spaces[NO_TABLES], now.start);
    assert_for(game, weak <= lower_bound_of(spaces[CLASSIC_TABLES], now.start));
    for (int kind = 0; kind < TABLE_KINDS; kind++) {
        int bound = lower_bound_of(spaces[kind], now.start);
        assert_for(game, bound <= reached->fewest);
        assert_for(game, (bound == 0) == (reached->fewest == 0));
        tally->higher[kind] += bound > weak;
        tally->exact[kind] += bound == reached->fewest;
        if (reached->fewest > 0)
            check_children(spaces[kind], game, now.start);
    }
    if (can_be_probed(game, &now)) {
        int probed = probed_bound(&now, PLENTY);
        assert_for(game, probed <= reached->fewest);
        tally->probes_higher += probed > weak;
    }
}

static void check_bounds(BlastGame game, Tally *tally)
{
    game.bombs = 99;
    Exhaustive all = {0};
    exhaustive_search(&all, &game);
    SearchSpace *spaces[TABLE_KINDS];
    for (int kind = 0; kind < TABLE_KINDS; kind++)
        spaces[kind] = open_space(&game, kind);
    for (int i = 0; i < all.count; i++)
        check_position(spaces, &all.positions[i], tally);
    for (int kind = 0; kind < TABLE_KINDS; kind++)
        close_space(spaces[kind]);
    exhaustive_free(&all);
}

static void no_bound_exceeds_the_true_cost_in_any_reachable_position(void **unused)
{
    Random random = {2};
    Tally tally = {0};
    for (int i = 0; i < 200; i++)
        check_bounds(small_level(&random, 8), &tally);
    for (int i = 0; i < 8; i++)
        check_bounds(full_level(&random, 3 + i % 2, 4 - i % 2, 2 + i % 3), &tally);
    for (int kind = CLASSIC_TABLES; kind < TABLE_KINDS; kind++)
        assert_true(tally.higher[kind] > 1000);
    assert_true(tally.probes_higher > 1000);
}

/* Two colours make the groups that branch and close into rings, whose contacts cost less than
 * nothing. Gaps make blocks land on runs that the same blast takes. */
static void no_bound_exceeds_the_true_cost_of_winding_groups(void **unused)
{
    static const int RARE[] = {BLAST_EMPTY, BLAST_BRIDGE, BLAST_EMPTY, BLAST_BOMB, BLAST_DETONATOR};
    Random random = {9};
    Tally tally = {0};
    for (int i = 0; i < 120; i++) {
        int width = 2 + i % 3;
        BlastGame game = full_level(&random, width, 10 - width * 3 / 2, 2);
        for (int changes = i % 4; changes > 0; changes--) {
            int y = random_below(&random, game.map.height);
            game.map.cells[y][random_below(&random, width)] = RARE[i % 5];
        }
        check_bounds(game, &tally);
    }
    assert_true(tally.exact[NO_TOLLS] > tally.exact[CLASSIC_TABLES]);
}

static void fitted_tolls_raise_the_bound_at_the_start(void **unused)
{
    Random random = {10};
    int sums[TABLE_KINDS] = {0};
    for (int i = 0; i < 6; i++) {
        BlastGame game = full_level(&random, 7, 7, 4);
        for (int kind = 0; kind < TABLE_KINDS; kind++) {
            SearchSpace *space = open_space(&game, kind);
            sums[kind] += lower_bound_of(space, space->board.start);
            close_space(space);
        }
    }
    assert_true(sums[NO_TOLLS] >= sums[CLASSIC_TABLES] + 6);
    assert_true(sums[FITTED_TOLLS] >= sums[NO_TOLLS] + 6);
}

/* On two columns there are no rings, and the probe plays by the real rules. */
static void a_probe_of_two_columns_is_exact_and_never_too_high_when_stopped(void **unused)
{
    Random random = {11};
    int stopped_short = 0;
    for (int i = 0; i < 60; i++) {
        BlastGame game = full_level(&random, 2, 7, 2 + i % 3);
        Board board;
        board_from_game(&board, &game);
        int fewest = fewest_blasts(&game);
        assert_for(&game, probed_bound(&board, PLENTY) == fewest);
        for (int steps = 1; steps < 10000; steps *= 4) {
            assert_for(&game, probed_bound(&board, steps) <= fewest);
            stopped_short += probed_bound(&board, steps) < fewest;
        }
    }
    assert_true(stopped_short > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_bound_exceeds_the_true_cost_in_any_reachable_position),
        cmocka_unit_test(no_bound_exceeds_the_true_cost_of_winding_groups),
        cmocka_unit_test(fitted_tolls_raise_the_bound_at_the_start),
        cmocka_unit_test(a_probe_of_two_columns_is_exact_and_never_too_high_when_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
