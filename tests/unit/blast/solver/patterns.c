/* The network, and the moves and beams that it leads. */
#include <stdlib.h>

#include "blast/solver/exhaustive.h"
#include "blast/solver/patterns/choices.h"
#include "blast/solver/patterns/weights.h"
#include "blast/solver/random_levels.h"
#include "blast/solver/search/beam.h"
#include "blast/solver/spaces.h"
#include "unit.h"

static BlastGame level_without_fans(Random *random, int width, int height)
{
    BlastGame game = mixed_level(random, width, height);
    game.bombs = BLAST_MAX_CELLS;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (blast_is_fan(game.map.cells[y][x]))
                game.map.cells[y][x] = BLAST_BRIDGE;
        }
    }
    return game;
}

static int whole_guess(const Network *network, const Board *board, const Column *position)
{
    int guess = 0;
    for (int x = 1; x <= board->width; x++) {
        Batch batch = {.count = 1};
        for (int side = 0; side < 3; side++) {
            batch.columns[side][0] = position[x + side - 1];
            batch.fixed[side][0] = board->fixed[x + side - 1];
        }
        network_guess(network, &batch);
        guess += batch.guesses[0];
    }
    return guess;
}

static BlastGame mirrored_in_other_colours(const BlastGame *game)
{
    BlastGame other = *game;
    for (int y = 0; y < game->map.height; y++) {
        for (int x = 0; x < game->map.width; x++) {
            int element = game->map.cells[y][game->map.width - 1 - x];
            other.map.cells[y][x] = blast_is_block(element) ? element % BLAST_COLOURS + 1 : element;
        }
    }
    return other;
}

static void a_guess_is_the_same_in_a_mirror_in_other_colours_and_on_any_processor(void **unused)
{
    Random random = {1};
    for (int i = 0; i < 2 * BLAST_MAX_HEIGHT; i++) {
        BlastGame game = level_without_fans(&random, 2 + i % 9, 1 + i / 2);
        BlastGame twin = mirrored_in_other_colours(&game);
        Board board;
        board_from_game(&board, &game);
        Patterns *patterns = patterns_open(&board, &NETWORK_WEIGHTS);
        int guess = whole_guess(&patterns->network, &board, board.start);
        board_from_game(&board, &twin);
        patterns->network.has_avx2 = false;
        assert_for(&game, whole_guess(&patterns->network, &board, board.start) == guess);
        free(patterns);
    }
}

/* Plays the child, and checks it against the position that it leads to. */
static void check_child(const Network *network, const Board *board, BlastGame *game, Child child)
{
    int blasts = game->blasts;
    assert_for(game, blast_play(game, board_cell_of(board, child.move), NULL) == BLAST_LEGAL);
    assert_int_equal(child.cost, game->blasts - blasts);
    assert_for(game, (child.bound == 0) == (blast_state(game) == BLAST_WON));
    Board after;
    board_from_game(&after, game);
    uint64_t hash = 0;
    for (int x = 1; x <= board->width; x++)
        hash += column_hash(x, after.start[x]);
    assert_int_equal(child.hash, hash);
    int guess = whole_guess(network, board, after.start);
    assert_int_equal(child.guess, LIKELY_ZERO + guess / (NETWORK_PER_BLAST / LIKELY_PER_BLAST));
}

static void likely_moves_are_legal_and_rated_as_if_nothing_were_remembered(void **unused)
{
    Random random = {2};
    for (int i = 0; i < 12; i++) {
        BlastGame game = level_without_fans(&random, 2 + i * 3, BLAST_MAX_HEIGHT - i);
        Board board;
        board_from_game(&board, &game);
        Patterns *patterns = patterns_open(&board, &NETWORK_WEIGHTS);
        patterns->network.has_avx2 &= i % 2;
        Turn turn = {.hand = 1, .most = 3, .lean = i * 10};
        while (blast_state(&game) != BLAST_WON) {
            Board now;
            board_from_game(&now, &game);
            Child children[MOST_LIKELY_MOVES];
            int count = likely_moves(patterns, &board, now.start, turn, children, &(int64_t){0});
            assert_in_range(count, 1, turn.most);
            BlastGame before = game;
            while (count-- > 0) {
                game = before;
                check_child(&patterns->network, &board, &game, children[count]);
            }
        }
        free(patterns);
    }
}

static void moves_that_each_take_the_whole_map_are_rated_in_several_batches(void **unused)
{
    BlastGame game = full_level(&(Random){7}, BLAST_MAX_WIDTH, 4, 1);
    for (int x = 0; x < BLAST_MAX_WIDTH; x++)
        game.map.cells[0][x] = BLAST_DETONATOR;
    Board board;
    board_from_game(&board, &game);
    Patterns *patterns = patterns_open(&board, &NETWORK_WEIGHTS);
    Choices choices;
    choices_list(&choices, patterns, &board, board.start, 1, 0);
    assert_int_equal(choices.count, 1 + BLAST_MAX_WIDTH);
    for (int i = 0; i < choices.count; i++) {
        Column after[POSITION_WORDS];
        board_play(&board, board.start, choices.all[i].move, after);
        assert_int_equal(choices.guess + choices.all[i].change,
                         whole_guess(&patterns->network, &board, after) + NETWORK_PER_BLAST);
    }
    free(patterns);
}

/* From the bottom up. */
static uint64_t packed(const char *digits)
{
    uint64_t column = 0;
    for (int row = 0; digits[row]; row++)
        column |= (uint64_t)(digits[row] - '0') << row * CELL_BITS;
    return column;
}

static void a_blocks_kin_are_found_however_far_off(void **unused)
{
    Kin kin = find_kin(packed("1213114"), packed("3222222222222222231"));
    assert_int_equal(kin.anywhere, packed("1111110"));
    assert_int_equal(kin.higher, packed("1111110"));
    assert_int_equal(kin.lower, packed("0001000"));
    assert_int_equal(kin.scarcer, packed("1010111"));
    assert_int_equal(kin.much_scarcer, packed("1010110"));
    assert_int_equal(kin.commoner, packed("0001000"));
}

static int blasts_by_beam(const BlastGame *game, bool is_led, int width, int threads)
{
    SearchSpace *space = open_space(game, NO_TABLES);
    Patterns *patterns = is_led ? patterns_open(&space->board, &NETWORK_WEIGHTS) : NULL;
    Control control = {.threads = threads};
    Budget budget = endless(&control, PLENTY);
    Attempt attempt;
    beam_search(space, patterns, space->board.most_blasts, width, &budget, &attempt);
    assert_false(is_led && attempt.exhaustive);
    int blasts = blasts_of(game, &space->board, &attempt);
    free(patterns);
    close_space(space);
    return blasts;
}

static void a_led_beam_takes_a_tenth_fewer_blasts_than_a_plain_one(void **unused)
{
    Random random = {3};
    int led = 0;
    int plain = 0;
    for (int i = 0; i < 6; i++) {
        BlastGame game = full_level(&random, 15, 15, 3 + i % 3);
        led += blasts_by_beam(&game, true, 16, 1);
        plain += blasts_by_beam(&game, false, 16, 1);
    }
    assert_in_range(led, 1, plain * 9 / 10);
}

static void a_led_beam_that_keeps_everything_still_proves_nothing(void **unused)
{
    BlastGame game = full_level(&(Random){4}, 3, 3, 3);
    assert_true(blasts_by_beam(&game, true, 4096, 1) >= fewest_blasts(&game));
}

static void a_led_beam_that_is_too_wide_for_its_steps_narrows_and_still_wins(void **unused)
{
    BlastGame game = full_level(&(Random){6}, 15, 15, 4);
    game.bombs = 40;
    SearchSpace *space = open_space(&game, NO_TABLES);
    Patterns *patterns = patterns_open(&space->board, &NETWORK_WEIGHTS);
    Control control = {0};
    Budget budget = endless(&control, PLENTY);
    budget.most_steps = 1000000;
    Attempt attempt;
    beam_search(space, patterns, game.bombs, 4096, &budget, &attempt);
    assert_in_range(budget.steps, budget.most_steps * 3 / 4, budget.most_steps);
    assert_in_range(blasts_of(&game, &space->board, &attempt), 1, game.bombs);
    free(patterns);
    close_space(space);
}

static void threads_do_not_change_what_a_led_beam_finds(void **unused)
{
    BlastGame game = full_level(&(Random){5}, 12, 10, 4);
    assert_int_equal(blasts_by_beam(&game, true, 600, 2), blasts_by_beam(&game, true, 600, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guess_is_the_same_in_a_mirror_in_other_colours_and_on_any_processor),
        cmocka_unit_test(likely_moves_are_legal_and_rated_as_if_nothing_were_remembered),
        cmocka_unit_test(moves_that_each_take_the_whole_map_are_rated_in_several_batches),
        cmocka_unit_test(a_blocks_kin_are_found_however_far_off),
        cmocka_unit_test(a_led_beam_takes_a_tenth_fewer_blasts_than_a_plain_one),
        cmocka_unit_test(a_led_beam_that_keeps_everything_still_proves_nothing),
        cmocka_unit_test(a_led_beam_that_is_too_wide_for_its_steps_narrows_and_still_wins),
        cmocka_unit_test(threads_do_not_change_what_a_led_beam_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
