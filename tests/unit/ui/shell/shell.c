#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/platform.h"
#include "ui/counter.h"
#include "ui/harness.h"
#include "unit.h"

#define SESSION "pentablast/counter-session-1"

static int open_game(void **state)
{
    *state = allocate(1, sizeof(Harness));
    harness_open(*state, &COUNTER_APP);
    return 0;
}

static int close_game(void **state)
{
    harness_close(*state);
    free(*state);
    return 0;
}

static void assert_file(const Harness *game, const char *name, const char *part)
{
    Buffer bytes = {0};
    assert_int_equal(platform_read_file(harness_path(game, name), 1 << 20, &bytes), 0);
    assert_non_null(strstr(bytes.data, part));
    buffer_free(&bytes);
}

static void restart_on(Harness *game, const char *name, const char *text)
{
    shell_close(game->app);
    assert_int_equal(platform_write_file(harness_path(game, name), text, strlen(text)), 0);
    harness_start(game);
}

static void a_key_runs_the_first_enabled_action_that_has_it(void **state)
{
    harness_keys(*state, "U");
    assert_string_equal(harness_stat(*state, "Value"), "1");
    harness_keys(*state, "U");
    assert_string_equal(harness_stat(*state, "Value"), "0");
    assert_false(harness_act(*state, "undo", NULL));
}

static void a_dialog_or_another_page_keeps_keys_from_the_scene(void **state)
{
    Harness *game = *state;
    app_alert(game->app, "Heading", "Body");
    harness_keys(game, "Plus Enter F1 Plus Escape");
    assert_string_equal(harness_stat(game, "Value"), "0");
    assert_int_equal(game->screen.view.card.kind, CARD_NONE);
}

static void a_move_is_stored_within_half_a_second_and_then_all_sleeps(void **state)
{
    Harness *game = *state;
    assert_true(isinf(game->screen.wake_at));
    harness_keys(game, "Plus Plus");
    assert_true(game->screen.wake_at <= game->now + 0.5);
    harness_wait(game, 0.5);
    assert_file(game, SESSION, "move 1\nmove 1\nposition 2\n");
    assert_true(isinf(game->screen.wake_at) && !game->screen.animating);
}

static void closing_stores_the_last_move_and_the_undo_list(void **state)
{
    harness_keys(*state, "Plus Plus");
    harness_restart(*state);
    harness_keys(*state, "Ctrl+Z");
    assert_string_equal(harness_stat(*state, "Value"), "1");
}

static void damaged_and_newer_files_are_set_aside_and_reported(void **state)
{
    Harness *game = *state;
    restart_on(game, SESSION, "nonsense");
    assert_non_null(strstr(game->screen.view.card.body, "damaged"));
    restart_on(game, SESSION, "pentablast-state 2\n");
    assert_non_null(strstr(game->screen.view.card.body, "newer"));
    restart_on(game, "pentablast/counter-progress", "more nonsense");
    assert_non_null(strstr(game->screen.view.card.body, "counter-progress.aside-1"));
    harness_keys(game, "Escape Plus");
    harness_restart(game);
    assert_string_equal(harness_stat(game, "Value"), "1");
    assert_file(game, SESSION ".aside-1", "nonsense");
    assert_file(game, SESSION ".aside-2", "pentablast-state 2\n");
    assert_file(game, "pentablast/counter-progress.aside-1", "more nonsense");
}

static void a_session_that_the_scene_refuses_is_set_aside(void **state)
{
    Buffer bytes = {0};
    key_values_encode(&(KeyValues){0}, &bytes);
    restart_on(*state, SESSION, bytes.data);
    assert_file(*state, SESSION ".aside-1", bytes.data);
    assert_string_equal(harness_stat(*state, "Value"), "0");
    buffer_free(&bytes);
}

static void two_windows_keep_both_games_and_the_best_of_both_results(void **state)
{
    Harness *first = *state;
    Harness second = *first;
    harness_start(&second);
    harness_act(first, "add", "3");
    harness_act(&second, "add", "5");
    number_store_put(first->app->progress, "level", 4, MERGE_KEEP_LOWEST);
    number_store_put(second.app->progress, "level", 6, MERGE_KEEP_LOWEST);
    number_store_put(second.app->progress, "other", 1, MERGE_REPLACE);
    shell_close(first->app);
    shell_close(second.app);
    harness_start(first);
    harness_start(&second);
    assert_int_equal(counter_value(first->app->scene) * counter_value(second.app->scene), 15);
    assert_int_equal(number_store_get(first->app->progress, "level", 0), 4);
    assert_int_equal(number_store_get(first->app->progress, "other", 0), 1);
    shell_close(second.app);
}

static void a_full_disk_is_reported_once_and_leaves_the_old_file(void **state)
{
    Harness *game = *state;
    harness_keys(game, "Plus");
    harness_wait(game, 1);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    CardKind shown[2];
    for (int i = 0; i < 2; i++) {
        harness_keys(game, "Escape Plus");
        harness_wait(game, 1);
        shown[i] = game->screen.view.card.kind;
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(shown[0] == CARD_DIALOG && shown[1] == CARD_NONE);
    assert_file(game, SESSION, "position 1\n");
    harness_restart(game);
    assert_string_equal(harness_stat(game, "Value"), "3");
}

static void a_switch_overrides_the_system_until_it_is_set_back(void **state)
{
    Harness *game = *state;
    harness_act(game, "animations", NULL);
    harness_restart(game);
    assert_false(game->app->animated);
    harness_act(game, "animations", NULL);
    assert_true(game->app->animated);
    shell_set_style(game->app, (SystemStyle){.dark = true, .animated = false});
    assert_true(game->app->theme->dark && !game->app->animated);
}

#define GAME_TEST(test) cmocka_unit_test_setup_teardown(test, open_game, close_game)

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_key_runs_the_first_enabled_action_that_has_it),
        GAME_TEST(a_dialog_or_another_page_keeps_keys_from_the_scene),
        GAME_TEST(a_move_is_stored_within_half_a_second_and_then_all_sleeps),
        GAME_TEST(closing_stores_the_last_move_and_the_undo_list),
        GAME_TEST(damaged_and_newer_files_are_set_aside_and_reported),
        GAME_TEST(a_session_that_the_scene_refuses_is_set_aside),
        GAME_TEST(two_windows_keep_both_games_and_the_best_of_both_results),
        GAME_TEST(a_full_disk_is_reported_once_and_leaves_the_old_file),
        GAME_TEST(a_switch_overrides_the_system_until_it_is_set_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
