/* Levels on which a tempting shortcut gives the wrong answer. */
#include "blast/positions.h"
#include "blast/solver/exhaustive.h"
#include "unit.h"

static void assert_fewest(int fewest, int bombs, const char *rows)
{
    BlastGame game = game_from_rows(bombs, rows);
    assert_int_equal(fewest_blasts(&game), fewest);
    BlastAnswer answer;
    blast_solve(&game, &(BlastSearch){0}, &answer);
    assert_decided(&game, &answer, fewest);
}

static void a_bomb_that_holds_a_block_in_place_is_left_for_later(void **unused)
{
    assert_fewest(1, 1,
                  "11\n"
                  "*=\n");
}

static void a_bomb_is_taken_first_when_none_is_in_hand(void **unused)
{
    assert_fewest(1, 0,
                  "1*1\n"
                  "111\n");
    assert_fewest(NO_WIN, 0,
                  "11\n"
                  "*=\n");
}

static void one_detonator_takes_several_colours(void **unused)
{
    assert_fewest(1, 1,
                  "123\n"
                  "4!5\n");
}

static void a_fan_joins_blocks_from_distant_columns(void **unused)
{
    assert_fewest(1, 0, ">1..1*\n");
}

static void with_a_fan_even_a_bomb_with_nothing_on_it_is_left_for_later(void **unused)
{
    assert_fewest(1, 0,
                  "*1<*\n"
                  "=1==\n");
}

static void a_bridge_keeps_one_colour_apart(void **unused)
{
    assert_fewest(NO_WIN, 1, "1\n=\n1\n");
    assert_fewest(2, 2, "1\n=\n1\n");
}

static void a_won_position_needs_no_moves(void **unused)
{
    assert_fewest(0, 0, "*=!\n");
}

static void blasts_are_counted_from_the_position_given(void **unused)
{
    BlastGame game = game_from_rows(3, "123\n");
    play(&game, "1,1");
    BlastAnswer answer;
    blast_solve(&game, &(BlastSearch){0}, &answer);
    assert_decided(&game, &answer, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bomb_that_holds_a_block_in_place_is_left_for_later),
        cmocka_unit_test(a_bomb_is_taken_first_when_none_is_in_hand),
        cmocka_unit_test(one_detonator_takes_several_colours),
        cmocka_unit_test(a_fan_joins_blocks_from_distant_columns),
        cmocka_unit_test(with_a_fan_even_a_bomb_with_nothing_on_it_is_left_for_later),
        cmocka_unit_test(a_bridge_keeps_one_colour_apart),
        cmocka_unit_test(a_won_position_needs_no_moves),
        cmocka_unit_test(blasts_are_counted_from_the_position_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
