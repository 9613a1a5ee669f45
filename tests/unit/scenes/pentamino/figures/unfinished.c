#include "base/platform.h"
#include "pentamino/catalogue/seeded.h"
#include "scenes/pentamino/table.h"
#include "ui/sharing.h"

#define STEPS "name: Steps\n#####\n#####\n#####\n"

static int placed(const Harness *table)
{
    int count = 0;
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        count += game_of(table)->pieces[piece].on_field;
    return count;
}

static void place_i(Harness *table, int row)
{
    Box box = penta_bounds(game_of(table), false);
    int piece = penta_piece_of_shape(game_of(table), penta_shape_from_letter('I'));
    penta_timeline_place(&penta_play(table->app)->timeline, piece, 0, (Cell){box.x, box.y + row});
    harness_wait(table, 0);
    harness_wait(table, 1);
    assert_true(game_of(table)->pieces[piece].on_field);
}

static void hint(Harness *table)
{
    harness_act(table, "hint", NULL);
    harness_finish_jobs(table);
}

/* Returns the number of tiles. */
static int show(Harness *table, const char *tab)
{
    harness_act(table, "new", NULL);
    harness_act(table, tab, NULL);
    return table->screen.gallery->count(table->app);
}

static int count_unfinished(Harness *table)
{
    int count = show(table, "tab-unfinished");
    harness_keys(table, "Escape");
    return count;
}

static void use_menu(Harness *table, int index, const char *action)
{
    assert_true(shell_open_item_menu(table->app, index));
    harness_look(table);
    const CardButton *button = table->screen.view.card.buttons;
    while (button->action && strcmp(button->action, action) != 0)
        button++;
    assert_true(harness_act(table, button->action, NULL));
}

static Harness second_window(const Harness *table)
{
    Harness other = {.kind = table->kind, .now = table->now};
    memcpy(other.folder, table->folder, sizeof other.folder);
    return other;
}

static void close_window(Harness *other)
{
    shell_close(other->app);
    buffer_free(&other->toasts);
    buffer_free(&other->sounds);
}

static void a_challenge_is_marked_and_resumes_with_time_help_and_undo(void **state)
{
    Harness *table = *state;
    harness_act(table, "open", "@ladder-1-3");
    hint(table);
    harness_wait(table, 7);
    PentaGame left = *game_of(table);
    harness_keys(table, "Shift+G");
    harness_restart(table);
    show(table, "tab-ladder");
    assert_string_equal(item_at(table, 0).caption, "1 of 3 placed");
    assert_string_equal(item_at(table, 1).caption, "");
    choose(table, 0);
    assert_true(penta_games_equal(game_of(table), &left));
    assert_string_equal(harness_stat(table, "Time"), "0:07");
    assert_true(penta_play_round(penta_play(table->app))->helped);
    harness_keys(table, "U");
    assert_int_equal(placed(table), 0);
    assert_string_equal(game_of(table)->name, left.name);
}

static void choosing_the_game_in_play_leaves_it_as_it_is(void **state)
{
    Harness *table = *state;
    harness_keys(table, "D");
    hint(table);
    harness_keys(table, "D");
    assert_int_equal(placed(table), 1);
    assert_int_equal(show(table, "tab-unfinished"), 1);
    choose(table, 0);
    assert_int_equal(placed(table), 1);
    harness_keys(table, "U U");
    assert_string_equal(game_of(table)->name, "Rectangle 6x10");
}

static void no_way_to_another_figure_drops_a_game(void **state)
{
    Harness *table = *state;
    const char *const ways[] = {"next-challenge", "daily", "random", "clear"};
    for (int i = 0; i < (int)COUNT_OF(ways); i++) {
        hint(table);
        harness_act(table, ways[i], NULL);
        assert_int_equal(placed(table), 0);
        assert_int_equal(count_unfinished(table), i + 1);
    }
    harness_keys(table, "Enter K");
    assert_int_equal(placed(table), 1);
    assert_int_equal(count_unfinished(table), 5); /* with the cell that Enter drew */
}

static void a_link_and_a_file_resume(void **state)
{
    Harness *table = *state;
    follow_link_to(table, STEPS);
    place_i(table, 0);
    open_text(table, "name: Other\n#####\n#####\n");
    place_i(table, 1);
    follow_link_to(table, STEPS);
    assert_field(table, "IIIII\n#####\n#####\n");
    open_text(table, "name: Other\n#####\n#####\n");
    assert_field(table, "#####\nIIIII\n");
    assert_non_null(penta_play_round(penta_play(table->app))->path);
    assert_int_equal(count_unfinished(table), 2);
}

static void an_earlier_days_figure_stays_within_reach(void **state)
{
    Harness *table = *state;
    PentaGame daily = penta_daily_figure(20240229);
    penta_play_begin_round(penta_play(table->app), &daily, NULL);
    harness_wait(table, 1);
    hint(table);
    harness_keys(table, "D");
    assert_int_equal(show(table, "tab-unfinished"), 1);
    choose(table, 0);
    assert_string_equal(game_of(table)->name, daily.name);
    assert_int_equal(placed(table), 1);
}

static void restarting_solving_and_discarding_end_a_game(void **state)
{
    Harness *table = *state;
    harness_act(table, "open", "@ladder-1-3");
    hint(table);
    assert_int_equal(count_unfinished(table), 1);
    harness_act(table, "restart", NULL);
    assert_int_equal(placed(table), 0);
    assert_int_equal(count_unfinished(table), 0);
    harness_keys(table, "U");
    assert_int_equal(count_unfinished(table), 1);
    harness_act(table, "solve", NULL);
    harness_finish_jobs(table);
    assert_int_equal(count_unfinished(table), 0);

    for (int i = 0; i < 2; i++) {
        harness_keys(table, i ? "D" : "Shift+G");
        hint(table);
    }
    show(table, "tab-unfinished");
    use_menu(table, 1, "tile-discard");
    assert_int_equal(placed(table), 1);
    use_menu(table, 0, "tile-discard");
    assert_int_equal(placed(table), 0);
    harness_restart(table);
    assert_int_equal(count_unfinished(table), 0);
}

static void undoing_back_through_a_resumed_game_keeps_it(void **state)
{
    Harness *table = *state;
    harness_keys(table, "D");
    hint(table);
    harness_keys(table, "K D U U");
    hint(table);
    harness_keys(table, "D");
    assert_int_equal(placed(table), 1);
    assert_int_equal(count_unfinished(table), 2);
}

static void two_windows_games_of_one_figure_are_both_kept(void **state)
{
    Harness *table = *state;
    place_i(table, 0);
    Harness other = second_window(table);
    harness_start(&other);
    assert_int_equal(show(&other, "tab-unfinished"), 1);
    choose(&other, 0);
    place_i(table, 1);
    place_i(&other, 2);
    PentaGame theirs = *game_of(&other);
    PentaGame ours = *game_of(table);
    close_window(&other);
    assert_int_equal(show(table, "tab-unfinished"), 2);
    choose(table, 1);
    assert_true(penta_games_equal(game_of(table), &theirs));
    assert_int_equal(show(table, "tab-unfinished"), 2);
    choose(table, 1);
    assert_true(penta_games_equal(game_of(table), &ours));
}

static void a_move_does_not_write_the_store(void **state)
{
    Harness *table = *state;
    place_i(table, 0);
    assert_true(platform_file_time(harness_path(table, "pentablast/pentamino-unfinished")) < 0);
    harness_keys(table, "D");
    assert_true(platform_file_time(harness_path(table, "pentablast/pentamino-unfinished")) > 0);
}

static void a_released_session_that_no_window_holds_gives_its_games(void **state)
{
    Harness *table = *state;
    harness_install_state(table, TEST_DATA "/state/pentamino-session-1", "pentamino-session-3");
    assert_int_equal(show(table, "tab-unfinished"), 2);
    assert_string_equal(item_at(table, 0).title, "Крепость");
    use_menu(table, 1, "tile-discard");
    choose(table, 0);
    assert_string_equal(harness_stat(table, "Time"), "1:23");
    assert_int_equal(count_unfinished(table), 1);
}

static void the_sample_store_opens(void **state)
{
    Harness *table = *state;
    harness_install_state(table, TEST_DATA "/state/pentamino-unfinished", "pentamino-unfinished");
    assert_int_equal(show(table, "tab-unfinished"), 2);
    use_menu(table, 0, "tile-resume");
    assert_string_equal(game_of(table)->name, "Крепость");
    assert_true(harness_act(table, "redo", NULL));
}

static void no_piece_letter_leaves_the_game(void **state)
{
    Harness *table = *state;
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        char key[] = "Shift+?";
        key[strlen(key) - 1] = PENTA_LETTERS[piece];
        harness_keys(table, key);
        harness_keys(table, key + strlen("Shift+"));
        assert_string_equal(game_of(table)->name, "Rectangle 6x10");
    }
}

static void a_rename_reaches_my_figures_and_clear_drops_the_name(void **state)
{
    Harness *table = *state;
    open_text(table, STEPS);
    harness_keys(table, "Ctrl+K F2");
    harness_act(table, "rename-to", "Stairs");
    harness_act(table, "clear", NULL);
    assert_string_equal(game_of(table)->name, "");
    assert_int_equal(show(table, "tab-own"), 2);
    assert_string_equal(item_at(table, 1).title, "Stairs");
}

static void tiles_are_renamed_updated_and_removed(void **state)
{
    Harness *table = *state;
    open_text(table, STEPS);
    harness_keys(table, "Ctrl+K");
    open_text(table, "name: Bar\n#####\n");
    harness_keys(table, "Ctrl+K");
    show(table, "tab-own");
    assert_false(shell_open_item_menu(table->app, 0));
    use_menu(table, 1, "tile-rename");
    assert_false(harness_act(table, "tile-remove", NULL));
    shell_press_card_button(table->app, 0, " Stairs ");
    harness_look(table);
    assert_string_equal(item_at(table, 1).title, "Stairs");
    assert_string_equal(game_of(table)->name, "Bar");

    open_text(table, "##\n##\n#.\n");
    show(table, "tab-own");
    use_menu(table, 1, "tile-update");
    use_menu(table, 2, "tile-remove");
    harness_restart(table);
    harness_keys(table, "D");
    assert_int_equal(show(table, "tab-own"), 2);
    choose(table, 1);
    assert_string_equal(game_of(table)->name, "Stairs");
    assert_field(table, "##\n##\n#.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_challenge_is_marked_and_resumes_with_time_help_and_undo),
        TABLE_TEST(choosing_the_game_in_play_leaves_it_as_it_is),
        TABLE_TEST(no_way_to_another_figure_drops_a_game),
        TABLE_TEST(a_link_and_a_file_resume),
        TABLE_TEST(an_earlier_days_figure_stays_within_reach),
        TABLE_TEST(restarting_solving_and_discarding_end_a_game),
        TABLE_TEST(undoing_back_through_a_resumed_game_keeps_it),
        TABLE_TEST(two_windows_games_of_one_figure_are_both_kept),
        TABLE_TEST(a_move_does_not_write_the_store),
        TABLE_TEST(a_released_session_that_no_window_holds_gives_its_games),
        TABLE_TEST(the_sample_store_opens),
        TABLE_TEST(no_piece_letter_leaves_the_game),
        TABLE_TEST(a_rename_reaches_my_figures_and_clear_drops_the_name),
        TABLE_TEST(tiles_are_renamed_updated_and_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
