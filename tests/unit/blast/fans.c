#include "blast/positions.h"
#include "unit.h"

static void a_fan_blows_the_first_block_as_far_as_it_can_go(void **unused)
{
    BlastGame game = game_from_rows(0, ">.1..2.\n"
                                       "======*\n");
    play(&game, "7,2");
    assert_map(&game.map, ">...12.\n"
                          "======.\n");
}

static void a_fan_blows_along_the_floor_to_the_edge(void **unused)
{
    BlastGame game = game_from_rows(0, "..1.<*\n");
    play(&game, "6,1");
    assert_map(&game.map, "1...<.\n");
}

static void a_blown_block_falls_at_the_first_gap_and_stops(void **unused)
{
    BlastGame game = game_from_rows(0, ">1...\n"
                                       "==.=*\n"
                                       ".....\n");
    play(&game, "5,2");
    assert_map(&game.map, ">....\n"
                          "==.=.\n"
                          "..1..\n");
}

static void a_block_with_anything_on_top_is_not_blown(void **unused)
{
    BlastGame game = game_from_rows(0, ".=.!\n"
                                       ">1.*\n"
                                       ".!..\n"
                                       ">2..\n");
    play(&game, "4,2");
    assert_map(&game.map, ".=..\n"
                          ">1..\n"
                          ".!..\n"
                          ">2.!\n");
}

static void only_blocks_are_blown_and_other_things_shelter_them(void **unused)
{
    BlastGame game = game_from_rows(0, ">!.1.\n"
                                       "....*\n"
                                       ">*.2.\n");
    play(&game, "5,2");
    assert_map(&game.map, ">!.1.\n"
                          ".....\n"
                          ">*.2.\n");
}

static void a_block_is_blown_into_the_room_that_the_move_made(void **unused)
{
    BlastGame game = game_from_rows(0, ">12\n"
                                       "..*\n");
    play(&game, "3,2");
    assert_map(&game.map, ">.1\n"
                          "..2\n");
}

static void fans_blow_once_each_in_reading_order(void **unused)
{
    BlastGame game = game_from_rows(0, ">1...\n"
                                       "==.==\n"
                                       "....<\n"
                                       "====*\n");
    play(&game, "5,4");
    assert_map(&game.map, ">....\n"
                          "==.==\n"
                          "1...<\n"
                          "====.\n");
}

static void fans_blow_after_the_fall(void **unused)
{
    BlastGame game = game_from_rows(2, "..1..\n"
                                       "..2.<\n");
    play(&game, "3,2");
    assert_map(&game.map, ".....\n"
                          "1...<\n");
}

static void a_block_in_mid_air_that_cannot_slide_does_not_fall(void **unused)
{
    BlastGame game = game_from_rows(0, ">1=\n"
                                       "..*\n");
    play(&game, "3,2");
    assert_map(&game.map, ">1=\n"
                          "...\n");
}

static void the_report_gives_a_fall_then_a_gust_then_its_fall(void **unused)
{
    BlastGame game = game_from_rows(1, ".1..\n"
                                       ">2..\n"
                                       "==.=\n");
    BlastReport report;
    assert_int_equal(blast_play(&game, cell_at("2,2"), &report), BLAST_LEGAL);
    const char *const path[] = {"2,1", "2,2", "3,2", "3,3"};
    assert_int_equal(report.shift_count, 3);
    for (int i = 0; i < 3; i++) {
        assert_true(cell_equal(report.shifts[i].from, cell_at(path[i])));
        assert_true(cell_equal(report.shifts[i].to, cell_at(path[i + 1])));
        assert_int_equal(report.shifts[i].stage, i);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fan_blows_the_first_block_as_far_as_it_can_go),
        cmocka_unit_test(a_fan_blows_along_the_floor_to_the_edge),
        cmocka_unit_test(a_blown_block_falls_at_the_first_gap_and_stops),
        cmocka_unit_test(a_block_with_anything_on_top_is_not_blown),
        cmocka_unit_test(only_blocks_are_blown_and_other_things_shelter_them),
        cmocka_unit_test(a_block_is_blown_into_the_room_that_the_move_made),
        cmocka_unit_test(fans_blow_once_each_in_reading_order),
        cmocka_unit_test(fans_blow_after_the_fall),
        cmocka_unit_test(a_block_in_mid_air_that_cannot_slide_does_not_fall),
        cmocka_unit_test(the_report_gives_a_fall_then_a_gust_then_its_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
