#include <stdlib.h>

#include "base/text/utf8.h"
#include "scenes/blast/blast_app.h"
#include "scenes/blast/player.h"
#include "ui/sharing.h"

#define ROW_LEVEL "bombs: 4\n1234\n\n"

static int count_listed(Harness *game)
{
    assert_true(harness_act(game, "unfinished", NULL));
    return game->screen.gallery ? game->screen.gallery->count(game->app) : 0;
}

static void every_half_done_level_is_kept_and_marked(void **unused)
{
    Buffer levels = {0};
    for (int bombs = 2; bombs <= 41; bombs++)
        buffer_printf(&levels, "bombs: %d\n12\n\n", bombs);
    Harness game;
    start_with_levels(&game, buffer_text(&levels));
    play(&game, "1,1 2,1");
    for (int level = 1; level <= 40; level++) {
        type_code_of(&game, level);
        play(&game, "1,1");
    }
    harness_restart(&game);
    harness_keys(&game, "L");
    for (int i = 0; i < 40; i++)
        assert_string_equal(shown_item(&game, i).caption, "Under way");
    choose(&game, 0);
    assert_position(&game, "1 1 .2");
    harness_keys(&game, "U");
    assert_position(&game, "2 0 12");
    harness_close(&game);
    buffer_free(&levels);
}

static void start_puzzle(Harness *game, const char *keys)
{
    harness_keys(game, keys);
    harness_finish_jobs(game);
    play_solution(game, 0, 1);
}

static void new_puzzles_links_and_midnight_drop_nothing(void **unused)
{
    Harness game;
    BlastGame left[6];
    char yesterday[SHORT_TEXT];
    open_with_file(&game, NULL);
    for (int i = 0; i < 2; i++) {
        /* These zones are a whole day apart. */
        setenv("TZ", i ? "EAST-12" : "WEST+12", 1);
        start_puzzle(&game, "D");
        left[i] = *blast_current_game(&scene_in(&game)->current);
        if (i == 0)
            SET_TEXT(yesterday, "Daily, %s", harness_stat(&game, "Date"));
    }
    for (int i = 2; i < 4; i++) {
        harness_keys(&game, "N");
        shell_press_card_button(game.app, 0, "2");
        start_puzzle(&game, "");
        left[i] = *blast_current_game(&scene_in(&game)->current);
    }
    for (int i = 4; i < 6; i++) {
        follow_link_to(&game, i == 4 ? ROW_LEVEL : ORDER_LEVEL);
        play(&game, "2,1");
        left[i] = *blast_current_game(&scene_in(&game)->current);
    }
    harness_restart(&game);
    assert_int_equal(count_listed(&game), 6);
    assert_string_equal(shown_item(&game, 5).caption, yesterday);
    assert_string_equal(shown_item(&game, 3).caption, "Difficulty 2");
    for (int i = 0; i < 6; i++) {
        assert_int_equal(count_listed(&game), 6);
        choose(&game, 5 - i);
        const BlastGame *resumed = blast_current_game(&scene_in(&game)->current);
        assert_memory_equal(&resumed->map, &left[i].map, sizeof resumed->map);
        assert_true(history_can_undo(scene_in(&game)->current.playback.history));
    }
    follow_link_to(&game, ROW_LEVEL);
    assert_position(&game, "3 1 1.34");
    harness_close(&game);
}

static void a_win_or_a_restart_takes_a_game_off_the_list(void **unused)
{
    Harness game;
    start_with_levels(&game, ORDER_LEVEL);
    play(&game, "2,1");
    assert_int_equal(count_listed(&game), 1);
    harness_keys(&game, "Escape R");
    assert_int_equal(count_listed(&game), 0);
    assert_has(buffer_text(&game.toasts), "half done");
    harness_keys(&game, "U");
    assert_int_equal(count_listed(&game), 1);
    choose(&game, 0);
    play(&game, "1,3 3,2");
    assert_int_equal(count_listed(&game), 0);
    harness_close(&game);
}

static void a_link_to_a_level_leaves_its_game_in_the_pack_alone(void **unused)
{
    Harness game;
    start_with_levels(&game, ROW_LEVEL);
    play(&game, "1,1");
    follow_link_to(&game, ROW_LEVEL);
    play(&game, "4,1");
    assert_position(&game, "3 1 123.");
    type_code_of(&game, 1);
    assert_position(&game, "3 1 .234");
    harness_close(&game);
}

static void the_game_of_a_closed_window_is_reached_from_another(void **unused)
{
    Harness game;
    Harness other;
    open_with_file(&game, NULL);
    open_window_beside(&other, &game);
    harness_act(&other, "open", write_levels(&game, "mine.blast", ORDER_LEVEL ROW_LEVEL));
    type_code_of(&other, 2);
    play(&other, "1,1");
    close_window(&other);
    assert_int_equal(count_listed(&game), 1);
    assert_string_equal(shown_item(&game, 0).title, "Level 2");
    assert_string_equal(shown_item(&game, 0).caption, "mine.blast");
    choose(&game, 0);
    assert_string_equal(harness_stat(&game, "Level"), "2");
    assert_position(&game, "3 1 .234");
    harness_close(&game);
}

static void two_windows_on_one_level_lose_neither_game(void **unused)
{
    Harness game;
    Harness other;
    start_with_levels(&game, ROW_LEVEL);
    play(&game, "1,1");
    open_window_beside(&other, &game);
    harness_keys(&other, "Enter");
    play(&other, "4,1");
    play(&game, "2,1");
    close_window(&other);
    assert_int_equal(count_listed(&game), 2);
    choose(&game, 1);
    assert_position(&game, "2 2 .23.");
    assert_int_equal(count_listed(&game), 2);
    choose(&game, 0);
    assert_position(&game, "2 2 ..34");
    harness_close(&game);
}

static void a_window_that_only_looked_does_not_set_a_game_back(void **unused)
{
    Harness game;
    Harness other;
    start_with_levels(&game, ROW_LEVEL);
    play(&game, "1,1");
    open_window_beside(&other, &game);
    type_code_of(&other, 1);
    play(&game, "2,1");
    harness_wait(&other, 1);
    assert_int_equal(count_listed(&other), 1);
    choose(&other, 0);
    assert_position(&other, "2 2 ..34");
    close_window(&other);
    harness_close(&game);
}

static void a_game_outlives_its_level_being_edited(void **unused)
{
    Harness game;
    start_with_levels(&game, ROW_LEVEL);
    play(&game, "1,1");
    write_levels(&game, "pack.blast", ORDER_LEVEL);
    harness_restart(&game);
    assert_int_equal(count_listed(&game), 1);
    choose(&game, 0);
    assert_position(&game, "3 1 .234");
    assert_has(buffer_text(&game.toasts), "no longer has this level");
    assert_int_equal(count_listed(&game), 1);
    harness_close(&game);
}

static void a_released_session_of_another_window_is_taken_in(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    harness_install_state(&game, TEST_DATA "/released/bf04713/state/blast/blast-session-1",
                          "blast-session-7");
    assert_int_equal(count_listed(&game), 3);
    assert_string_equal(shown_item(&game, 0).caption, "Daily, 2027-01-31");
    assert_string_equal(shown_item(&game, 1).caption, "Difficulty 3");
    assert_string_equal(shown_item(&game, 2).title, "Ветер и мост");
    harness_keys(&game, "Escape L");
    assert_string_equal(shown_item(&game, 60).caption, "Under way");
    harness_close(&game);
}

static void a_store_of_version_1_still_opens(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    harness_install_state(&game, TEST_DATA "/state/blast-unfinished", "blast-unfinished");
    follow_link_to(&game, ROW_LEVEL);
    assert_position(&game, "3 1 .234");
    assert_int_equal(count_listed(&game), 2);
    choose(&game, 1);
    assert_string_equal(harness_stat(&game, "Level"), "1");
    assert_true(harness_act(&game, "undo", NULL));
    harness_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_half_done_level_is_kept_and_marked),
        cmocka_unit_test(new_puzzles_links_and_midnight_drop_nothing),
        cmocka_unit_test(a_win_or_a_restart_takes_a_game_off_the_list),
        cmocka_unit_test(a_link_to_a_level_leaves_its_game_in_the_pack_alone),
        cmocka_unit_test(the_game_of_a_closed_window_is_reached_from_another),
        cmocka_unit_test(two_windows_on_one_level_lose_neither_game),
        cmocka_unit_test(a_window_that_only_looked_does_not_set_a_game_back),
        cmocka_unit_test(a_game_outlives_its_level_being_edited),
        cmocka_unit_test(a_released_session_of_another_window_is_taken_in),
        cmocka_unit_test(a_store_of_version_1_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
