/* The solver's parts one by one, since small levels are decided before most of them are used. */
#include <string.h>

#include "base/memory.h"
#include "blast/solver/exhaustive.h"
#include "blast/solver/random_levels.h"
#include "blast/solver/search/beam.h"
#include "blast/solver/search/full_search.h"
#include "blast/solver/search/visited.h"
#include "blast/solver/spaces.h"
#include "unit.h"

static Move move_at(const BlastMap *map, Cell cell)
{
    return (Move){cell.x + 1, (map->height - 1 - cell.y) * CELL_BITS};
}

static void play_both_ways(Random *random, BlastGame game)
{
    Board board;
    board_from_game(&board, &game);
    Board now = board;
    for (int tries = 0; tries < 2 * game.map.width * game.map.height; tries++) {
        Cell cell = {.x = random_below(random, game.map.width)};
        cell.y = random_below(random, game.map.height);
        BlastGame before = game;
        if (blast_play(&game, cell, NULL) != BLAST_LEGAL)
            continue;
        Move move = move_at(&game.map, cell);
        assert_true(cell_equal(board_cell_of(&board, move), cell));
        Column next[POSITION_WORDS];
        board_play(&board, now.start, move, next);
        board_from_game(&now, &game);
        assert_for(&before, memcmp(next, now.start, board_position_size(&board)) == 0);
    }
}

static void the_packed_board_follows_the_rules_move_by_move(void **unused)
{
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        int width = i % 20 ? 1 + random_below(&random, 12) : BLAST_MAX_WIDTH;
        int height = i % 4 ? 1 + random_below(&random, BLAST_MAX_HEIGHT) : BLAST_MAX_HEIGHT;
        BlastGame game = mixed_level(&random, width, height);
        game.bombs = BLAST_MAX_CELLS;
        play_both_ways(&random, game);
    }
}

static void assert_same_children(const SearchSpace *space, const SearchSpace *by_cells,
                                 const BlastGame *game, int blasts)
{
    Board now;
    board_from_game(&now, game);
    Child children[2][BLAST_MAX_CELLS];
    int64_t steps[2] = {0};
    int count = expand(space, now.start, game->bombs, blasts, children[0], &steps[0]);
    assert_for(game,
               count == expand(by_cells, now.start, game->bombs, blasts, children[1], &steps[1]));
    assert_for(game, memcmp(children[0], children[1], count * sizeof(Child)) == 0);
    assert_for(game, steps[0] == steps[1]);
}

/* The wide maps start with more parts than a word holds, and pass that limit as they are played. */
static void part_sets_give_the_same_children_as_cells(void **unused)
{
    Random random = {5};
    int with_tables = 0;
    for (int i = 0; i < 90; i++) {
        int width = i % 5 ? 2 + random_below(&random, 9) : BLAST_MAX_WIDTH;
        int height = i % 5 ? 2 + random_below(&random, 7) : 3;
        BlastGame game = i % 2 ? mixed_level(&random, width, height)
                               : full_level(&random, width, height, 2 + i % 3);
        game.bombs = BLAST_MAX_CELLS;
        SearchSpace *space = open_space(&game, i % 4 < 2 ? CLASSIC_TABLES : NO_TOLLS);
        SearchSpace by_cells = *space;
        by_cells.part_sets = (PartSets){0};
        with_tables += space->part_sets.ready;
        for (int tries = 0; tries < 3 * width * height; tries++) {
            Cell cell = {.x = random_below(&random, width)};
            cell.y = random_below(&random, height);
            if (blast_play(&game, cell, NULL) == BLAST_LEGAL)
                assert_same_children(space, &by_cells, &game,
                                     tries % 2 ? NO_WIN : 1 + random_below(&random, width));
        }
        close_space(space);
    }
    assert_true(with_tables > 50);
}

static void check_full_search(const BlastGame *game, const SearchSpace *space, int limit,
                              int fewest)
{
    static const size_t TABLE_SIZES[] = {1, 1 << 14};
    for (int i = 0; i < 4; i++) {
        Control control = {.threads = 1 + i % 2};
        /* A small budget would also take the second thread away. */
        Budget budget = endless(&control, PLENTY);
        SearchSpace crowded = *space;
        crowded.tables.size = PLENTY - TABLE_SIZES[i / 2];
        Attempt attempt;
        full_search(&crowded, limit, PLENTY, INT64_MAX / 2, &budget, &attempt);
        int found = blasts_of(game, &space->board, &attempt);
        assert_for(game, limit < fewest ? attempt.exhaustive && found == NO_WIN : found == fewest);
    }
}

static void check_beams(const BlastGame *game, const SearchSpace *space, int limit, int fewest)
{
    Attempt attempt = {0};
    for (int width = 1; !attempt.exhaustive; width *= 3) {
        assert_for(game, width < 1 << 22);
        Control control = {.threads = 2};
        Budget budget = endless(&control, PLENTY);
        beam_search(space, NULL, limit, width, &budget, &attempt);
        int found = blasts_of(game, &space->board, &attempt);
        if (attempt.exhaustive)
            assert_for(game, found == (limit < fewest ? NO_WIN : fewest));
    }
}

static void check_searches(const BlastGame *game, int fewest)
{
    static const TableKind KINDS[] = {NO_TABLES, CLASSIC_TABLES, FITTED_TOLLS};
    for (size_t i = 0; i < COUNT_OF(KINDS) && fewest > 0; i++) {
        SearchSpace *space = open_space(game, KINDS[i]);
        int most = space->board.most_blasts;
        assert_for(game, fewest == NO_WIN || fewest <= most);
        for (int limit = fewest - 1; limit <= fewest; limit++) {
            check_full_search(game, space, min_int(limit, most), fewest);
            check_beams(game, space, min_int(limit, most), fewest);
        }
        check_beams(game, space, most, fewest);
        close_space(space);
    }
}

static void both_searches_win_at_the_true_cost_and_prove_that_one_fewer_fails(void **unused)
{
    Random random = {3};
    for (int i = 0; i < 200; i++) {
        BlastGame game = small_level(&random, 7 + i % 3);
        check_searches(&game, fewest_blasts(&game));
    }
}

static void a_beam_with_tables_beats_one_three_times_as_wide_without(void **unused)
{
    Random random = {7};
    int blasts[2] = {0};
    for (int i = 0; i < 40; i++) {
        BlastGame game = full_level(&random, 7, 8, 4);
        for (int with_tables = 0; with_tables < 2; with_tables++) {
            SearchSpace *space = open_space(&game, with_tables ? CLASSIC_TABLES : NO_TABLES);
            Budget budget = endless(&(Control){0}, PLENTY);
            Attempt attempt;
            beam_search(space, NULL, 99, with_tables ? 16 : 48, &budget, &attempt);
            blasts[with_tables] += blasts_of(&game, &space->board, &attempt);
            close_space(space);
        }
    }
    assert_in_range(blasts[true], 1, blasts[false] - 1);
}

static double effort_an_entry(const BlastGame *game)
{
    SearchSpace *space = open_space(game, NO_TABLES);
    Budget budget = endless(&(Control){0}, PLENTY);
    int64_t entries = pair_tables_measure(&space->tables, &space->board, &budget);
    assert_true(entries > 0);
    double effort = pair_tables_effort(&space->tables, &space->board);
    close_space(space);
    return effort / entries;
}

static void tables_are_forecast_to_be_slow_for_many_runs_of_one_colour(void **unused)
{
    BlastGame usual = full_level(&(Random){8}, 7, 9, 4);
    BlastGame chequered = full_level(&(Random){8}, 4, BLAST_MAX_HEIGHT, 1);
    for (int y = 0; y < BLAST_MAX_HEIGHT; y++) {
        for (int x = y % 2; x < 4; x += 2)
            chequered.map.cells[y][x] = BLAST_BRIDGE;
    }
    assert_true(effort_an_entry(&chequered) > 3 * effort_an_entry(&usual));
}

static void threads_do_not_change_what_a_beam_finds(void **unused)
{
    BlastGame game = full_level(&(Random){6}, 7, 8, 4);
    SearchSpace *space = open_space(&game, CLASSIC_TABLES);
    Attempt attempts[2] = {0};
    int64_t steps[2];
    for (int i = 0; i < 2; i++) {
        Control control = {.threads = i ? 3 : 1};
        Budget budget = endless(&control, PLENTY);
        beam_search(space, NULL, 99, 4000, &budget, &attempts[i]);
        steps[i] = budget.steps;
    }
    assert_int_not_equal(blasts_of(&game, &space->board, &attempts[0]), NO_WIN);
    assert_memory_equal(attempts[0].moves, attempts[1].moves, sizeof attempts[0].moves);
    assert_int_equal(steps[0], steps[1]);
    close_space(space);
}

static void a_search_that_is_stopped_is_not_exhaustive(void **unused)
{
    BlastGame game = full_level(&(Random){4}, 9, 9, 5);
    SearchSpace *space = open_space(&game, NO_TABLES);
    for (int threads = 1; threads <= 2; threads++) {
        Control control = {.threads = threads};
        Budget budget = endless(&control, PLENTY);
        Attempt attempt;
        full_search(space, 18, 200000, 5000, &budget, &attempt);
        assert_false(attempt.exhaustive);
        budget.most_steps = budget.steps + 1;
        beam_search(space, NULL, 18, 1000, &budget, &attempt);
        assert_false(attempt.exhaustive);
    }
    close_space(space);
}

static void threads_are_limited_to_what_memory_allows(void **unused)
{
    Control control = {.threads = 64};
    Budget plenty = endless(&control, PLENTY);
    Budget little = endless(&control, 10 << 20);
    assert_int_equal(budget_threads(&plenty, 0), 64);
    assert_in_range(budget_threads(&little, 100 << 10), 2, 10);
    assert_int_equal(budget_threads(&little, 4 << 20), 1);
}

static void a_position_is_searched_again_only_after_fewer_blasts(void **unused)
{
    Visited visited;
    visited_open(&visited, 1);
    assert_true(visited_claim(&visited, scrambled(1), 5));
    assert_false(visited_claim(&visited, scrambled(1), 5));
    assert_false(visited_claim(&visited, scrambled(1), 6));
    assert_true(visited_claim(&visited, scrambled(1), 4));
    visited_close(&visited);
}

static void every_bit_of_a_hash_tells_positions_apart(void **unused)
{
    Visited visited;
    visited_open(&visited, 1 << 17);
    assert_true(visited_claim(&visited, scrambled(1), 5));
    for (int i = 0; i < 64; i++)
        assert_true(visited_claim(&visited, scrambled(1) ^ bit(i), 5));
    visited_close(&visited);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_packed_board_follows_the_rules_move_by_move),
        cmocka_unit_test(part_sets_give_the_same_children_as_cells),
        cmocka_unit_test(both_searches_win_at_the_true_cost_and_prove_that_one_fewer_fails),
        cmocka_unit_test(a_beam_with_tables_beats_one_three_times_as_wide_without),
        cmocka_unit_test(tables_are_forecast_to_be_slow_for_many_runs_of_one_colour),
        cmocka_unit_test(threads_do_not_change_what_a_beam_finds),
        cmocka_unit_test(a_search_that_is_stopped_is_not_exhaustive),
        cmocka_unit_test(threads_are_limited_to_what_memory_allows),
        cmocka_unit_test(a_position_is_searched_again_only_after_fewer_blasts),
        cmocka_unit_test(every_bit_of_a_hash_tells_positions_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
