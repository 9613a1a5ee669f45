#include "ui/graphics/canvas.h"

#include "base/buffer.h"
#include "unit.h"

static void log_move(void *log, Point to)
{
    buffer_printf(log, "M%.1f %.1f ", to.x, to.y);
}

static void log_line(void *log, Point to)
{
    buffer_printf(log, "L%.1f %.1f ", to.x, to.y);
}

static void log_curve(void *log, Point first, Point second, Point to)
{
    buffer_printf(log, "C%.1f %.1f ", to.x, to.y);
}

static void log_close(void *log)
{
    buffer_add_text(log, "Z ");
}

static void log_stroke(void *log, Colour colour, double width)
{
    buffer_printf(log, "%08x %.1f", colour, width);
}

static const CanvasOps LOG = {log_move, log_line, log_curve, log_close, .stroke = log_stroke};

static void path_data_may_repeat_a_command_and_leave_out_spaces(void **unused)
{
    Buffer log = {0};
    Canvas canvas = canvas_new(&LOG, &log);
    canvas_path(&canvas, "M1.5,2 3-4C0 0 0 0 .5 6 0 0 0 0 7 8Z M9 9 ");
    assert_string_equal(log.data, "M1.5 2.0 L3.0 -4.0 C0.5 6.0 C7.0 8.0 Z M9.0 9.0 ");
    buffer_free(&log);
}

static void moving_scaling_turning_and_fading_add_up(void **unused)
{
    Buffer log = {0};
    Canvas canvas = canvas_new(&LOG, &log);
    canvas = canvas_moved(&canvas, (Point){10, 20});
    canvas = canvas_scaled(&canvas, 2, 2);
    canvas = canvas_turned(&canvas, TAU / 4);
    canvas = canvas_faded(&canvas, 0.5);
    canvas_move_to(&canvas, (Point){3, 0});
    canvas_stroke(&canvas, 0x112233ff, 1.5);
    assert_string_equal(log.data, "M10.0 26.0 11223380 3.0");
    buffer_free(&log);
}

static void a_grid_is_centred_and_its_cells_are_square(void **unused)
{
    Rect grid = rect_fit_grid((Rect){0, 0, 100, 100}, 10, 5, 8);
    assert_true(grid.x == 10 && grid.y == 30 && grid.width == 80 && grid.height == 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(path_data_may_repeat_a_command_and_leave_out_spaces),
        cmocka_unit_test(moving_scaling_turning_and_fading_add_up),
        cmocka_unit_test(a_grid_is_centred_and_its_cells_are_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
