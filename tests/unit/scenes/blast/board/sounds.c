#include "scenes/blast/player.h"

static void each_kind_of_move_has_its_sound(void **state)
{
    Harness harness;
    start_with_levels(&harness, "bombs: 2\n1.....\n2*.!34\n");
    play(&harness, "3,1");
    assert_sounds(&harness, SOUND_REFUSAL);
    play(&harness, "2,2 4,2");
    assert_sounds(&harness, SOUND_BOMB_TAKEN, SOUND_DETONATOR);
    harness_act(&harness, "select", "1,2");
    assert_sounds(&harness, SOUND_BLAST);
    harness_wait(&harness, 1);
    assert_sounds(&harness, SOUND_FALL);
    play(&harness, "1,2");
    assert_sounds(&harness, SOUND_BLAST, SOUND_LOSS);
    harness_close(&harness);
}

static void a_gust_and_a_win_are_heard_with_or_without_animation(void **state)
{
    Harness harness;
    start_with_levels(&harness, "bombs: 2\n.1..\n>2..\n");
    for (int round = 0; round < 2; round++) {
        play(&harness, "2,2");
        assert_sounds(&harness, SOUND_BLAST, SOUND_FALL, SOUND_FAN);
        play(&harness, "4,2");
        assert_sounds(&harness, SOUND_BLAST, SOUND_WIN);
        harness_act(&harness, "restart", NULL);
        harness_act(&harness, "animations", NULL);
    }
    harness_close(&harness);
}

static void a_move_that_is_undone_falls_silent(void **state)
{
    Harness harness;
    start_with_levels(&harness, "bombs: 1\n1\n2\n");
    harness_keys(&harness, "Down Enter U");
    harness_wait(&harness, 1);
    assert_sounds(&harness, SOUND_BLAST);
    harness_close(&harness);
}

static void muting_is_remembered(void **state)
{
    Harness harness;
    start_with_levels(&harness, ORDER_LEVEL);
    harness_keys(&harness, "Ctrl+M");
    harness_restart(&harness);
    harness_act(&harness, "start", NULL);
    play(&harness, ORDER_SOLUTION);
    assert_card(&harness, CARD_BANNER, "Level 1 passed!");
    assert_silence(&harness);
    harness_close(&harness);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_move_has_its_sound),
        cmocka_unit_test(a_gust_and_a_win_are_heard_with_or_without_animation),
        cmocka_unit_test(a_move_that_is_undone_falls_silent),
        cmocka_unit_test(muting_is_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
