#include "scenes/pentamino/table.h"

static void a_dragged_piece_is_heard_up_to_the_solution(void **state)
{
    Harness *table = *state;
    open_text(table, "#####\n");
    drag(table, in_tray(table, 'I'), on_figure(table, 1, 1));
    assert_sounds(table, SOUND_PICK_UP, SOUND_PUT_DOWN, SOUND_SOLVED);
}

static void the_keys_are_heard_until_the_game_is_muted(void **state)
{
    Harness *table = *state;
    harness_keys(table, "Enter");
    harness_act(table, "turn-left", NULL);
    harness_keys(table, "Enter");
    assert_sounds(table, SOUND_PICK_UP, SOUND_TURN, SOUND_PUT_DOWN);
    harness_keys(table, "Ctrl+M Enter Enter");
    assert_silence(table);
}

static void a_drop_on_another_piece_is_refused_aloud(void **state)
{
    Harness *table = *state;
    open_text(table, "IIIII\n#####\nPP###\nPPP##\n");
    drag(table, on_figure(table, 1, 1), on_figure(table, 1, 4));
    assert_sounds(table, SOUND_PICK_UP, SOUND_REFUSAL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_dragged_piece_is_heard_up_to_the_solution),
        TABLE_TEST(the_keys_are_heard_until_the_game_is_muted),
        TABLE_TEST(a_drop_on_another_piece_is_refused_aloud),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
