#include "scenes/pentamino/table.h"

static Point on_field(const Harness *table, int x, int y)
{
    PentaLayout layout = layout_of(table);
    return rect_centre(penta_frame_rect(&layout.field, (Cell){x - 1, y - 1}));
}

static void choose_empty_field(Harness *table)
{
    harness_keys(table, "Ctrl+N");
    harness_act(table, "tab-library", NULL);
    shell_choose(table->app, 0);
    harness_look(table);
}

static void a_fast_stroke_has_no_gaps_and_is_one_step(void **state)
{
    Harness *table = *state;
    choose_empty_field(table);
    Rect before = layout_of(table).field.area;
    carry(table, on_field(table, 1, 1), on_field(table, 6, 1));
    mouse(table, POINTER_MOVE, on_field(table, 4, 3), BUTTON_NONE);
    Rect during = layout_of(table).field.area;
    assert_memory_equal(&before, &during, sizeof before);
    mouse(table, POINTER_RELEASE, on_field(table, 4, 3), BUTTON_LEFT);
    assert_field(table, "######\n"
                        "....##\n"
                        "...##.\n");
    harness_keys(table, "Ctrl+Z");
    assert_field(table, "");
    assert_true(game_of(table)->select_mode);
}

static void a_stroke_that_starts_on_a_mark_erases_and_may_leave_the_field(void **state)
{
    Harness *table = *state;
    open_text(table, "#####\n#####\n");
    harness_keys(table, "S");
    Point start = on_figure(table, 3, 2);
    drag(table, start, (Point){1e9, start.y});
    assert_field(table, "#####\n##...\n");
    harness_finish_jobs(table);
    assert_string_equal(table->screen.view.note,
                        "The figure has 7 cells, which is not a multiple of five.");
}

static void a_cancelled_stroke_leaves_nothing(void **state)
{
    Harness *table = *state;
    choose_empty_field(table);
    carry(table, on_field(table, 1, 1), on_field(table, 6, 1));
    mouse(table, POINTER_CANCEL, (Point){0}, BUTTON_NONE);
    assert_field(table, "");
}

static void a_figure_is_drawn_by_keyboard(void **state)
{
    Harness *table = *state;
    choose_empty_field(table);
    harness_keys(table, "Shift+Right Shift+Right Shift+Down Left Left Space Up Right Space");
    assert_field(table, "#.#\n#.#\n");
    harness_keys(table, "Ctrl+Z Ctrl+Z");
    assert_field(table, "###\n..#\n");
    harness_keys(table, "Escape");
    assert_false(game_of(table)->select_mode);
}

static void clear_can_be_undone(void **state)
{
    Harness *table = *state;
    open_text(table, "pieces: I L\n\nIIIII\n#####\n");
    PentaGame before = *game_of(table);
    harness_act(table, "clear", NULL);
    assert_field(table, "");
    assert_int_equal(game_of(table)->named_shapes, 0);
    harness_keys(table, "Ctrl+Z");
    assert_true(penta_games_equal(&before, game_of(table)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_fast_stroke_has_no_gaps_and_is_one_step),
        TABLE_TEST(a_stroke_that_starts_on_a_mark_erases_and_may_leave_the_field),
        TABLE_TEST(a_cancelled_stroke_leaves_nothing),
        TABLE_TEST(a_figure_is_drawn_by_keyboard),
        TABLE_TEST(clear_can_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
