#include "blast/analysis/difficulty.h"

#include "blast/analysis/likeness.h"
#include "blast/positions.h"
#include "unit.h"

static void a_group_is_one_move_and_needs_a_bomb_in_hand(void **unused)
{
    BlastMoves moves;
    BlastGame game = game_from_rows(1, "11*\n1=2\n!21\n");
    blast_list_moves(&game, &moves);
    const int sizes[] = {3, 0, 1, 0, 1, 1};
    assert_int_equal(moves.count, 6);
    assert_memory_equal(moves.sizes, sizes, sizeof sizes);
    game.bombs = 0;
    blast_list_moves(&game, &moves);
    assert_int_equal(moves.count, 1);
    assert_true(cell_equal(moves.cells[0], cell_at("3,1")));
}

static void random_play_picks_among_groups_and_not_among_blocks(void **unused)
{
    BlastGame game = game_from_rows(2, "1\n2\n2\n2\n2\n1\n");
    assert_in_range(blast_random_wins(&game, 3000, 1), 900, 1100);
    game.bombs = 3;
    assert_int_equal(blast_random_wins(&game, 50, 1), 50);
    game.bombs = 1;
    assert_int_equal(blast_random_wins(&game, 50, 1), 0);
}

static bool greedy_wins(int bombs, const char *rows)
{
    BlastGame game = game_from_rows(bombs, rows);
    return blast_greedy_wins(&game);
}

static void greedy_play_takes_bombs_and_then_the_largest_group(void **unused)
{
    assert_true(greedy_wins(2, "1\n2\n2\n1\n"));
    assert_false(greedy_wins(2, "1\n1\n2\n1\n"));
    assert_true(greedy_wins(0, "1\n*\n1\n"));
    assert_false(greedy_wins(1, ".1.\n112\n*=2\n.1.\n"));
    assert_true(greedy_wins(1, "1!2\n"));
}

static void first_moves_are_proved_to_win_or_lose(void **unused)
{
    BlastGame game = game_from_rows(2, "1\n1\n2\n1\n");
    BlastFirstMoves first = blast_first_moves(&game, 10000);
    assert_int_equal(first.count, 3);
    assert_int_equal(first.winning, 1);
    assert_int_equal(first.losing, 2);
}

static uint64_t likeness(const char *rows)
{
    BlastGame game = game_from_rows(1, rows);
    return blast_likeness_key(&game.map);
}

static void only_mirroring_and_recolouring_keep_the_likeness(void **unused)
{
    uint64_t key = likeness(">1.\n122\n");
    assert_true(key == likeness(">5.\n533\n"));
    assert_true(key == likeness(".2<\n112\n"));
    assert_true(key != likeness(".2>\n112\n"));
    assert_true(key != likeness(">1.\n322\n"));
    assert_true(key != likeness("122\n>1.\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_is_one_move_and_needs_a_bomb_in_hand),
        cmocka_unit_test(random_play_picks_among_groups_and_not_among_blocks),
        cmocka_unit_test(greedy_play_takes_bombs_and_then_the_largest_group),
        cmocka_unit_test(first_moves_are_proved_to_win_or_lose),
        cmocka_unit_test(only_mirroring_and_recolouring_keep_the_likeness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
