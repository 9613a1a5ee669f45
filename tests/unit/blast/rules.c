#include "blast/positions.h"
#include "unit.h"

static void a_group_joins_by_sides_and_never_by_corners(void **unused)
{
    BlastGame game = game_from_rows(2, "11.1\n"
                                       "1.1.\n"
                                       "1=2=\n");
    play(&game, "1,1");
    assert_map(&game.map, "...1\n"
                          "..1.\n"
                          ".=2=\n");
    assert_int_equal(game.bombs, 1);
    assert_int_equal(game.blasts, 1);
}

static void a_lone_block_is_a_group(void **unused)
{
    BlastGame game = game_from_rows(1, "1\n");
    play(&game, "1,1");
    assert_map(&game.map, ".\n");
    assert_int_equal(blast_state(&game), BLAST_WON);
}

static void taking_a_bomb_is_free_and_drops_what_stood_on_it(void **unused)
{
    BlastGame game = game_from_rows(1, "11\n"
                                       "*=\n");
    play(&game, "1,2");
    assert_map(&game.map, ".1\n"
                          "1=\n");
    assert_int_equal(game.bombs, 2);
    assert_int_equal(game.blasts, 0);
}

static void bombs_side_by_side_are_taken_one_at_a_time(void **unused)
{
    BlastGame game = game_from_rows(99, "**1\n");
    play(&game, "1,1");
    assert_map(&game.map, ".*1\n");
    assert_int_equal(game.bombs, 100);
}

static void everything_above_the_lowest_gap_falls_in_order(void **unused)
{
    BlastGame game = game_from_rows(2, "*.\n"
                                       "!.\n"
                                       "..\n"
                                       "11\n"
                                       "21\n"
                                       "11\n"
                                       "..\n"
                                       "3.\n");
    play(&game, "1,4");
    assert_map(&game.map, "..\n"
                          "..\n"
                          "..\n"
                          "..\n"
                          "*.\n"
                          "!.\n"
                          "2.\n"
                          "3.\n");
}

static void what_starts_in_mid_air_stays_until_something_under_it_goes(void **unused)
{
    BlastGame game = game_from_rows(2, "23\n"
                                       "..\n"
                                       "1.\n"
                                       "..\n"
                                       "4.\n"
                                       "..\n");
    play(&game, "1,3");
    assert_map(&game.map, ".3\n"
                          "..\n"
                          "..\n"
                          "2.\n"
                          "4.\n"
                          "..\n");
}

static void bridges_and_fans_cut_a_column_into_segments(void **unused)
{
    BlastGame game = game_from_rows(2, "22\n"
                                       "..\n"
                                       "=>\n"
                                       "33\n"
                                       "11\n");
    play(&game, "1,5");
    assert_map(&game.map, "22\n"
                          "..\n"
                          "=>\n"
                          "..\n"
                          "33\n");
}

static void a_detonator_takes_the_groups_of_all_eight_neighbours(void **unused)
{
    BlastGame game = game_from_rows(2, "11234\n"
                                       "4.!.4\n"
                                       "5543.\n"
                                       "5...3\n");
    play(&game, "3,2");
    assert_map(&game.map, "....4\n"
                          "....4\n"
                          ".....\n"
                          "4...3\n");
    assert_int_equal(game.bombs, 1);
    assert_int_equal(game.blasts, 1);
}

static void a_detonator_spares_bombs_bridges_and_detonators(void **unused)
{
    BlastGame game = game_from_rows(1, "1.=1.\n"
                                       "1*!!2\n");
    play(&game, "3,2");
    assert_map(&game.map, "1.=..\n"
                          "1*.!2\n");
}

static void a_blast_does_not_set_off_a_detonator(void **unused)
{
    BlastGame game = game_from_rows(2, "1!2\n");
    play(&game, "1,1");
    assert_map(&game.map, ".!2\n");
}

static void a_level_is_won_with_bombs_and_detonators_left(void **unused)
{
    BlastGame game = game_from_rows(1, "*1!\n");
    play(&game, "2,1");
    assert_map(&game.map, "*.!\n");
    assert_int_equal(blast_state(&game), BLAST_WON);
    assert_int_equal(blast_legality(&game, cell_at("1,1")), BLAST_ALREADY_WON);
}

static void a_level_is_not_lost_while_a_bomb_is_on_the_map(void **unused)
{
    BlastGame game = game_from_rows(1, "12*3\n");
    play(&game, "1,1");
    assert_map(&game.map, ".2*3\n");
    assert_int_equal(blast_state(&game), BLAST_PLAYING);
    play(&game, "3,1");
    play(&game, "2,1");
    assert_int_equal(blast_state(&game), BLAST_LOST);
}

static void a_selection_that_is_no_move_says_why_and_changes_nothing(void **unused)
{
    static const struct {
        const char *move;
        BlastLegality legality;
    } cases[] = {
        {"1,1", BLAST_NO_BOMB_IN_HAND},      {"2,1", BLAST_NO_BOMB_IN_HAND},
        {"3,1", BLAST_NOTHING_TO_SELECT},    {"4,1", BLAST_NOTHING_TO_SELECT},
        {"5,1", BLAST_NOTHING_TO_SELECT},    {"0,1", BLAST_OUTSIDE_MAP},
        {"9,1", BLAST_OUTSIDE_MAP},          {"1,2", BLAST_OUTSIDE_MAP},
        {"4294967297,1", BLAST_OUTSIDE_MAP},
    };
    BlastGame game = game_from_rows(0, "1!=.>2.*\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(blast_play(&game, cell_at(cases[i].move), NULL), cases[i].legality);
        assert_map(&game.map, "1!=.>2.*\n");
        assert_int_equal(game.bombs, 0);
    }
}

static void a_move_is_two_numbers_and_a_comma(void **unused)
{
    assert_true(cell_equal(cell_at("37,019"), (Cell){36, 18}));
    const char *const wrong[] = {"", "1", "1,", ",1", "1,1,", "1;1", "-1,1", "1,1x", "1.5,1"};
    Cell cell;
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(blast_parse_move(wrong[i], &cell));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_joins_by_sides_and_never_by_corners),
        cmocka_unit_test(a_lone_block_is_a_group),
        cmocka_unit_test(taking_a_bomb_is_free_and_drops_what_stood_on_it),
        cmocka_unit_test(bombs_side_by_side_are_taken_one_at_a_time),
        cmocka_unit_test(everything_above_the_lowest_gap_falls_in_order),
        cmocka_unit_test(what_starts_in_mid_air_stays_until_something_under_it_goes),
        cmocka_unit_test(bridges_and_fans_cut_a_column_into_segments),
        cmocka_unit_test(a_detonator_takes_the_groups_of_all_eight_neighbours),
        cmocka_unit_test(a_detonator_spares_bombs_bridges_and_detonators),
        cmocka_unit_test(a_blast_does_not_set_off_a_detonator),
        cmocka_unit_test(a_level_is_won_with_bombs_and_detonators_left),
        cmocka_unit_test(a_level_is_not_lost_while_a_bomb_is_on_the_map),
        cmocka_unit_test(a_selection_that_is_no_move_says_why_and_changes_nothing),
        cmocka_unit_test(a_move_is_two_numbers_and_a_comma),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
