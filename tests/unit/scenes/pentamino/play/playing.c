#include <math.h>
#include <stdio.h>

#include "scenes/pentamino/table.h"

static const char SQUARE[] = "#####\n#####\n#####\n#####\n#####\n";

static void the_first_start_has_a_figure_ready_to_fill(void **state)
{
    Harness *table = *state;
    assert_string_equal(table->screen.view.name, "Rectangle 6x10");
    assert_string_equal(harness_stat(table, "Left"), "60");
    assert_string_equal(harness_stat(table, "Pieces"), "0/12");
    assert_false(harness_act(table, "undo", NULL));
}

static void a_dragged_piece_lands_by_the_cell_it_was_held_by(void **state)
{
    Harness *table = *state;
    open_text(table, "#####\n#####\n");
    drag(table, in_tray(table, 'L'), on_figure(table, 5, 1));
    assert_field(table, "####L\n"
                        "#LLLL\n");
    assert_string_equal(harness_stat(table, "Left"), "5");
    drag(table, on_figure(table, 3, 2), on_figure(table, 2, 2));
    assert_field(table, "###L#\n"
                        "LLLL#\n");
}

static void a_drop_on_another_piece_goes_back_and_one_off_the_field_goes_home(void **state)
{
    Harness *table = *state;
    open_text(table, "IIIII\n#####\nPP###\nPPP##\n");
    drag(table, on_figure(table, 1, 1), on_figure(table, 1, 4));
    assert_field(table, "IIIII\n#####\nPP###\nPPP##\n");
    drag(table, on_figure(table, 1, 1), rect_centre(layout_of(table).tray));
    assert_field(table, "#####\n#####\nPP###\nPPP##\n");
}

static void a_drop_that_just_misses_snaps_to_where_there_is_room(void **state)
{
    Harness *table = *state;
    open_text(table, "#####\nPP###\nPPP##\n");
    Point low = on_figure(table, 1, 1);
    low.y += layout_of(table).field.cell * 0.7;
    drag(table, in_tray(table, 'I'), low);
    assert_field(table, "IIIII\nPP###\nPPP##\n");
}

static void a_clicked_piece_is_turned_by_its_buttons_and_placed_by_a_click(void **state)
{
    Harness *table = *state;
    open_text(table, SQUARE);
    assert_null(table->screen.view.floating);
    harness_click(table, in_tray(table, 'T'));
    assert_string_equal(table->screen.view.floating[0], "turn-left");
    assert_true(rect_contains(table->screen.view.floating_beside, in_tray(table, 'T')));
    harness_act(table, "turn-left", NULL);
    harness_click(table, on_figure(table, 2, 2));
    assert_field(table, "T####\nTTT##\nT####\n#####\n#####\n");
}

static void the_buttons_stay_put_while_they_turn_a_piece(void **state)
{
    Harness *table = *state;
    drag(table, in_tray(table, 'L'), on_figure(table, 6, 3));
    Rect before = table->screen.view.floating_beside;
    for (int turn = 0; turn < 4; turn++) {
        assert_true(harness_act(table, "turn-right", NULL));
        assert_memory_equal(&before, &table->screen.view.floating_beside, sizeof before);
    }
}

static void the_wheel_turns_and_a_right_click_flips_during_a_drag(void **state)
{
    Harness *table = *state;
    open_text(table, SQUARE);
    Point at = on_figure(table, 1, 4);
    carry(table, in_tray(table, 'L'), at);
    wheel(table, at, 1);
    mouse(table, POINTER_PRESS, at, BUTTON_RIGHT);
    mouse(table, POINTER_RELEASE, at, BUTTON_RIGHT);
    assert_field(table, SQUARE);
    mouse(table, POINTER_RELEASE, at, BUTTON_LEFT);
    assert_field(table, "#L###\n#L###\n#L###\nLL###\n#####\n");
}

static void a_piece_with_no_room_to_turn_is_nudged_and_does_not_wander(void **state)
{
    Harness *table = *state;
    open_text(table, "#######\n#######\n#######\n#######\nIIIII##\nPP#####\nPPP####\n");
    Point at = on_figure(table, 2, 5);
    wheel(table, at, 1);
    assert_field(table, "#######\n#######\n#######\n###I###\n###I###\nPP#I###\nPPPI###\n"
                        "...I...\n");
    wheel(table, at, -1);
    assert_field(table, "#######\n#######\n#######\n#######\nIIIII##\nPP#####\nPPP####\n");
}

static void a_piece_that_is_hemmed_in_is_lifted_and_never_lost(void **state)
{
    Harness *table = *state;
    const char *tight = "NNNLLLL\n##NN##L\n#IIIII#\n#YYYY##\n##Y####\n";
    open_text(table, tight);
    wheel(table, on_figure(table, 4, 3), 1);
    assert_true(penta_play(table->app)->held.lifted);
    assert_string_equal(table->screen.view.status, "Another piece is in the way");
    harness_keys(table, "Enter Escape");
    assert_field(table, tight);
}

static void pieces_are_taken_moved_flipped_and_returned_by_keyboard(void **state)
{
    Harness *table = *state;
    open_text(table, "#####\n#####\n");
    harness_keys(table, "2 Up Enter");
    assert_field(table, "IIIII\n#####\n");
    harness_keys(table, "Enter Down Enter");
    assert_field(table, "#####\nIIIII\n");
    harness_keys(table, "Delete Up 3 V F Left Enter");
    assert_field(table, "LLLL#\nL####\n");
}

static void a_solved_figure_is_celebrated_and_then_the_window_rests(void **state)
{
    Harness *table = *state;
    open_text(table, "UU#.\nU###\nUU#.\n");
    harness_keys(table, "0 Enter");
    assert_field(table, "UUX.\nUXXX\nUUX.\n");
    assert_int_equal(table->screen.view.card.kind, CARD_BANNER);
    assert_true(rect_contains(table->screen.view.card.area, in_tray(table, 'F')));
    assert_true(table->screen.animating);
    harness_wait(table, 5);
    assert_false(table->screen.animating);
    assert_true(isinf(table->screen.wake_at));
    harness_keys(table, "Escape");
    assert_int_equal(table->screen.view.card.kind, CARD_NONE);
}

static void nothing_animates_when_animations_are_off(void **state)
{
    Harness *table = *state;
    shell_set_style(table->app, (SystemStyle){.animated = false});
    open_text(table, "#####\n");
    drag(table, in_tray(table, 'I'), on_figure(table, 1, 1));
    assert_int_equal(table->screen.view.card.kind, CARD_BANNER);
    assert_false(table->screen.animating);
}

static void a_piece_that_sticks_out_does_not_solve_the_figure(void **state)
{
    Harness *table = *state;
    open_text(table, "#####\n");
    drag(table, in_tray(table, 'I'), on_figure(table, 2, 1));
    assert_field(table, "#IIIII\n");
    assert_string_equal(table->screen.view.status, "A piece sticks out of the figure");
    assert_int_equal(table->screen.view.card.kind, CARD_NONE);
}

static void only_the_named_pieces_are_in_the_tray(void **state)
{
    Harness *table = *state;
    open_text(table, "pieces: L P\n\n#####\n#####\n");
    PentaLayout layout = layout_of(table);
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        assert_int_equal(layout.slots[piece].width > 0, piece == 2 || piece == 4);
    harness_keys(table, "2");
    assert_null(table->screen.view.floating);
    harness_keys(table, "N N");
    assert_int_equal(penta_play(table->app)->held.piece, 4);
    harness_act(table, "all-pieces", NULL);
    assert_string_equal(harness_stat(table, "Pieces"), "0/12");
}

static void the_view_fits_the_figure_and_the_tray_follows_the_window(void **state)
{
    Harness *table = *state;
    assert_int_equal(layout_of(table).field.view.width, 12);
    harness_keys(table, "W");
    assert_int_equal(layout_of(table).field.view.width, PENTA_WIDTH);
    shell_resize(table->app, 1600, 700);
    PentaLayout wide = layout_of(table);
    assert_true(wide.tray.x > wide.board.x + wide.board.width);
    shell_resize(table->app, 400, 800);
    PentaLayout tall = layout_of(table);
    assert_true(tall.tray.y > tall.board.y + tall.board.height);
    assert_true(tall.tray.x >= 0 && tall.tray.y + tall.tray.height <= 800);
}

static void a_ticking_clock_is_stored_rarely_and_on_closing(void **state)
{
    Harness *table = *state;
    harness_keys(table, "1 Enter");
    harness_wait(table, 0.5);
    const char *session = harness_path(table, "pentablast/pentamino-session-1");
    assert_int_equal(remove(session), 0);
    int writes = 0;
    for (int half_seconds = 0; half_seconds < 40; half_seconds++) {
        harness_wait(table, 0.5);
        writes += remove(session) == 0;
    }
    assert_int_equal(writes, 1);
    harness_restart(table);
    assert_string_equal(harness_stat(table, "Time"), "0:20");
}

static void the_clock_runs_only_while_somebody_plays(void **state)
{
    Harness *table = *state;
    harness_keys(table, "Right");
    harness_wait(table, 10);
    assert_string_equal(harness_stat(table, "Time"), "0:00");
    harness_keys(table, "1 Enter");
    harness_wait(table, 5.25);
    assert_string_equal(harness_stat(table, "Time"), "0:05");
    assert_true(table->screen.wake_at < table->now + 1);

    harness_keys(table, "S");
    harness_wait(table, 10);
    harness_keys(table, "S");
    shell_set_focused(table->app, false);
    harness_wait(table, 10);
    shell_set_focused(table->app, true);
    assert_string_equal(harness_stat(table, "Time"), "0:05");

    harness_keys(table, "Left");
    harness_wait(table, 600);
    harness_wait(table, 1);
    assert_string_equal(harness_stat(table, "Time"), "0:35");
    harness_finish_jobs(table);
    assert_true(isinf(table->screen.wake_at));
    harness_keys(table, "Ctrl+R");
    assert_string_equal(harness_stat(table, "Time"), "0:00");
    harness_keys(table, "Ctrl+Z");
    assert_string_equal(harness_stat(table, "Time"), "0:35");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(the_first_start_has_a_figure_ready_to_fill),
        TABLE_TEST(a_dragged_piece_lands_by_the_cell_it_was_held_by),
        TABLE_TEST(a_drop_on_another_piece_goes_back_and_one_off_the_field_goes_home),
        TABLE_TEST(a_drop_that_just_misses_snaps_to_where_there_is_room),
        TABLE_TEST(a_clicked_piece_is_turned_by_its_buttons_and_placed_by_a_click),
        TABLE_TEST(the_buttons_stay_put_while_they_turn_a_piece),
        TABLE_TEST(the_wheel_turns_and_a_right_click_flips_during_a_drag),
        TABLE_TEST(a_piece_with_no_room_to_turn_is_nudged_and_does_not_wander),
        TABLE_TEST(a_piece_that_is_hemmed_in_is_lifted_and_never_lost),
        TABLE_TEST(pieces_are_taken_moved_flipped_and_returned_by_keyboard),
        TABLE_TEST(a_solved_figure_is_celebrated_and_then_the_window_rests),
        TABLE_TEST(nothing_animates_when_animations_are_off),
        TABLE_TEST(a_piece_that_sticks_out_does_not_solve_the_figure),
        TABLE_TEST(only_the_named_pieces_are_in_the_tray),
        TABLE_TEST(the_view_fits_the_figure_and_the_tray_follows_the_window),
        TABLE_TEST(a_ticking_clock_is_stored_rarely_and_on_closing),
        TABLE_TEST(the_clock_runs_only_while_somebody_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
