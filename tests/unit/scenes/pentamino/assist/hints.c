/* Hint, Solve and the count of ways, as a player meets them. */
#include <math.h>
#include <string.h>

#include "scenes/pentamino/table.h"

static void press(Harness *table, const char *keys)
{
    harness_keys(table, keys);
    harness_finish_jobs(table);
}

static void each_hint_is_one_piece_and_one_step_however_fast_they_come(void **state)
{
    Harness *table = *state;
    press(table, "H H H");
    assert_string_equal(harness_stat(table, "Pieces"), "3/12");
    press(table, "Ctrl+Z");
    assert_string_equal(harness_stat(table, "Pieces"), "2/12");
    press(table, "H H H H H H H H H H H H");
    assert_true(penta_is_solved(game_of(table)));
    assert_false(harness_act(table, "hint", NULL));
    assert_false(harness_act(table, "solve", NULL));
}

static void a_hint_points_at_the_piece_to_take_back_until_it_moves(void **state)
{
    Harness *table = *state;
    open_text(table, "#X###\nXXX##\n#X###\n");
    int plain = harness_draw(table);
    press(table, "H");
    assert_field(table, "#X###\nXXX##\n#X###\n");
    assert_string_equal(table->screen.view.status, "Piece X must go back");
    assert_true(harness_draw(table) > plain);
    press(table, "0 Delete");
    assert_null(strstr(table->screen.view.status, "go back"));
}

static void solve_keeps_the_players_pieces_and_is_one_step(void **state)
{
    Harness *table = *state;
    open_text(table, "UU#..\nU###.\nUU#..\n#####\n");
    press(table, "Shift+H");
    assert_field(table, "UUX..\nUXXX.\nUUX..\nIIIII\n");
    assert_true(table->screen.animating);
    harness_wait(table, 0.3);
    assert_true(penta_piece_is_flying(&penta_scene(table->app)->flights, table->app,
                                      penta_shape_from_letter('X')));
    assert_true(harness_draw(table) > 0);
    press(table, "Ctrl+Z");
    assert_field(table, "UU#..\nU###.\nUU#..\n#####\n");
    assert_false(penta_flights_running(&penta_scene(table->app)->flights, table->app));
}

static void without_animations_the_solution_is_there_at_once(void **state)
{
    Harness *table = *state;
    harness_act(table, "animations", NULL);
    press(table, "Shift+H");
    assert_false(table->screen.animating);
    assert_int_equal(table->screen.view.card.kind, CARD_BANNER);
}

static void solve_says_why_it_cannot(void **state)
{
    Harness *table = *state;
    open_text(table, "#X###\nXXX##\n#X###\n");
    press(table, "Shift+H");
    assert_non_null(strstr(buffer_text(&table->toasts), "No way to finish from here. The region"));
    open_text(table, "######\n");
    press(table, "Shift+H");
    assert_non_null(
        strstr(buffer_text(&table->toasts), "cannot be filled. The figure has 6 cells"));
    assert_false(penta_play_round(penta_play(table->app))->helped);
}

static void an_answer_for_an_earlier_position_is_dropped(void **state)
{
    Harness *table = *state;
    press(table, "Shift+H 2 Enter");
    assert_string_equal(harness_stat(table, "Pieces"), "1/12");
}

static void help_is_remembered_through_undo_and_closing_until_a_restart(void **state)
{
    Harness *table = *state;
    open_text(table, "#####\n");
    press(table, "H");
    press(table, "Ctrl+Z");
    harness_restart(table);
    drag(table, in_tray(table, 'I'), on_figure(table, 1, 1));
    assert_string_equal(table->screen.view.card.heading, "Solved with help");
    press(table, "Ctrl+R");
    drag(table, in_tray(table, 'I'), on_figure(table, 1, 1));
    assert_string_equal(table->screen.view.card.heading, "Solved!");
}

static void the_count_is_off_at_first_follows_moves_and_is_remembered(void **state)
{
    Harness *table = *state;
    assert_string_equal(table->screen.view.note, "");
    press(table, "C");
    harness_restart(table);
    harness_finish_jobs(table);
    assert_string_equal(table->screen.view.note, "9356 ways to finish from here. That is 2339 "
                                                 "without turned and mirrored copies.");
    assert_true(isinf(table->screen.wake_at));
    open_text(table, "UU#..\nU###.\nUU#..\n#####\n");
    harness_finish_jobs(table);
    assert_string_equal(table->screen.view.note, "1 way to finish from here.");
    drag(table, in_tray(table, 'I'), on_figure(table, 2, 4));
    harness_finish_jobs(table);
    assert_non_null(strstr(table->screen.view.note, "No way to finish from here. Piece "));
    press(table, "C");
    assert_string_equal(table->screen.view.note, "");
}

static void drawing_counts_the_bare_figure_in_the_middle_of_a_stroke(void **state)
{
    Harness *table = *state;
    open_text(table, "IIIII\n");
    press(table, "S");
    assert_string_equal(table->screen.view.note, "The figure can be filled in 1 way.");
    carry(table, on_figure(table, 1, 3), on_figure(table, 2, 3));
    harness_finish_jobs(table);
    assert_string_equal(table->screen.view.note,
                        "The figure has 7 cells, which is not a multiple of five.");
    assert_false(harness_act(table, "hint", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(each_hint_is_one_piece_and_one_step_however_fast_they_come),
        TABLE_TEST(a_hint_points_at_the_piece_to_take_back_until_it_moves),
        TABLE_TEST(solve_keeps_the_players_pieces_and_is_one_step),
        TABLE_TEST(without_animations_the_solution_is_there_at_once),
        TABLE_TEST(solve_says_why_it_cannot),
        TABLE_TEST(an_answer_for_an_earlier_position_is_dropped),
        TABLE_TEST(help_is_remembered_through_undo_and_closing_until_a_restart),
        TABLE_TEST(the_count_is_off_at_first_follows_moves_and_is_remembered),
        TABLE_TEST(drawing_counts_the_bare_figure_in_the_middle_of_a_stroke),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
