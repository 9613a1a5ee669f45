#include "ui/shell/viewport.h"

#include "ui/counter.h"
#include "ui/harness.h"
#include "unit.h"

/* The counter, in 200x100, with a scene that toasts each pointer event. */
typedef struct {
    AppKind kind;
    Harness game;
    Viewport viewport;
} Phone;

static bool tell(App *app, PointerEvent event)
{
    static const char *const NAMES[] = {"move", "press", "release", "wheel", "leave", "cancel"};
    app_toast(app, "%s %g,%g", NAMES[event.kind], event.at.x, event.at.y);
    return false;
}

static void open_phone(Phone *phone, bool drags)
{
    phone->kind = COUNTER_APP;
    phone->kind.pointer = tell;
    phone->kind.drags = drags;
    harness_open(&phone->game, &phone->kind);
    phone->viewport = viewport_new(phone->game.app);
    viewport_resize(&phone->viewport, 200, 100);
}

static void touch(Phone *phone, PointerKind kind, int finger, double x, double y)
{
    viewport_touch(&phone->viewport, kind, (Finger){finger, {x, y}});
}

static void assert_told(Phone *phone, const char *events)
{
    assert_string_equal(buffer_text(&phone->game.toasts), events);
    buffer_clear(&phone->game.toasts);
}

static void assert_view(const Phone *phone, double zoom, double x, double y)
{
    assert_float_equal(phone->game.app->area.width, 200 * zoom, 1e-3);
    assert_float_equal(phone->viewport.corner.x, x, 1e-3);
    assert_float_equal(phone->viewport.corner.y, y, 1e-3);
}

static void zooming_keeps_its_centre_and_the_view_inside_the_scene(void **unused)
{
    Phone phone;
    open_phone(&phone, false);
    viewport_zoom(&phone.viewport, 2, (Point){50, 40});
    assert_view(&phone, 2, 50, 40);
    viewport_mouse(&phone.viewport, (PointerEvent){POINTER_MOVE, {50, 40}});
    assert_told(&phone, "move 100,80\n");
    viewport_pan(&phone.viewport, (Point){-1000, 1000});
    assert_view(&phone, 2, 200, 0);
    viewport_zoom(&phone.viewport, 100, (Point){0, 0});
    assert_view(&phone, 6, 600, 0);
    assert_false(viewport_can_zoom(&phone.viewport, 2));
    viewport_zoom(&phone.viewport, 0.01, (Point){70, 70});
    assert_view(&phone, 1, 0, 0);
    assert_false(viewport_can_zoom(&phone.viewport, 0.5));
    harness_close(&phone.game);
}

static void a_shaky_tap_clicks_where_it_began_but_only_once_it_lifts(void **unused)
{
    Phone phone;
    open_phone(&phone, false);
    touch(&phone, POINTER_PRESS, 7, 10, 20);
    touch(&phone, POINTER_MOVE, 7, 13, 22);
    assert_told(&phone, "");
    touch(&phone, POINTER_RELEASE, 7, 13, 22);
    assert_told(&phone, "move 10,20\npress 10,20\nrelease 10,20\nleave 10,20\n");
    touch(&phone, POINTER_PRESS, 8, 10, 20);
    touch(&phone, POINTER_CANCEL, 8, 10, 20);
    assert_told(&phone, "leave 10,20\n");
    harness_close(&phone.game);
}

static void a_slide_points_or_pans_and_never_clicks(void **unused)
{
    Phone phone;
    open_phone(&phone, false);
    touch(&phone, POINTER_PRESS, 1, 90, 50);
    touch(&phone, POINTER_MOVE, 1, 60, 40);
    assert_told(&phone, "move 60,40\n");
    viewport_zoom(&phone.viewport, 2, (Point){0, 0});
    touch(&phone, POINTER_MOVE, 1, 30, 30);
    touch(&phone, POINTER_RELEASE, 1, 30, 30);
    assert_view(&phone, 2, 30, 10);
    assert_told(&phone, "leave 60,40\n");
    harness_close(&phone.game);
}

static void a_second_finger_cancels_a_drag_and_pinches(void **unused)
{
    Phone phone;
    open_phone(&phone, true);
    touch(&phone, POINTER_PRESS, 1, 60, 50);
    touch(&phone, POINTER_MOVE, 1, 80, 50);
    assert_told(&phone, "move 60,50\npress 60,50\nmove 80,50\n");
    touch(&phone, POINTER_PRESS, 2, 120, 50);
    assert_told(&phone, "cancel 120,50\n");
    touch(&phone, POINTER_PRESS, 3, 10, 10);
    touch(&phone, POINTER_MOVE, 3, 40, 40);
    touch(&phone, POINTER_MOVE, 2, 160, 50);
    assert_view(&phone, 2, 80, 50);
    touch(&phone, POINTER_RELEASE, 1, 80, 50);
    touch(&phone, POINTER_RELEASE, 2, 160, 50);
    assert_told(&phone, "leave 240,100\n");
    harness_close(&phone.game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zooming_keeps_its_centre_and_the_view_inside_the_scene),
        cmocka_unit_test(a_shaky_tap_clicks_where_it_began_but_only_once_it_lifts),
        cmocka_unit_test(a_slide_points_or_pans_and_never_clicks),
        cmocka_unit_test(a_second_finger_cancels_a_drag_and_pinches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
