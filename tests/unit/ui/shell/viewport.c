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
    open_phone(&phone, true);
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

static void where_nothing_is_dragged_a_finger_presses_at_once_and_panning_cancels(void **unused)
{
    Phone phone;
    open_phone(&phone, false);
    touch(&phone, POINTER_PRESS, 1, 90, 50);
    assert_told(&phone, "press 90,50\n");
    touch(&phone, POINTER_MOVE, 1, 60, 40);
    touch(&phone, POINTER_RELEASE, 1, 60, 40);
    assert_told(&phone, "move 60,40\nrelease 60,40\nleave 60,40\n");
    viewport_zoom(&phone.viewport, 2, (Point){0, 0});
    touch(&phone, POINTER_PRESS, 1, 60, 40);
    touch(&phone, POINTER_MOVE, 1, 30, 30);
    touch(&phone, POINTER_RELEASE, 1, 30, 30);
    assert_view(&phone, 2, 30, 10);
    assert_told(&phone, "press 60,40\ncancel 60,40\nleave 60,40\n");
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

static void a_new_size_waits_for_the_end_of_a_gesture(void **unused)
{
    Phone phone;
    open_phone(&phone, true);
    const Rect *area = &phone.game.app->area;
    touch(&phone, POINTER_PRESS, 1, 60, 50);
    viewport_resize(&phone.viewport, 200, 80);
    assert_int_equal(area->height, 100);
    touch(&phone, POINTER_RELEASE, 1, 60, 50);
    assert_int_equal(area->height, 80);

    harness_pointer(&phone.game, (PointerEvent){POINTER_PRESS, {5, 5}, BUTTON_LEFT});
    shell_resize(phone.game.app, 200, 60);
    assert_int_equal(area->height, 80);
    harness_pointer(&phone.game, (PointerEvent){POINTER_RELEASE, {5, 5}, BUTTON_LEFT});
    assert_int_equal(area->height, 60);
    harness_close(&phone.game);
}

/* At no zoom the content is the middle half of the width, and a fifth of the height. */
static Framing framing;

static void describe_framed(const App *app, View *view)
{
    double zoom = app->zoom;
    Rect followed = framing.followed;
    view->framing = (Framing){
        framing.subject,
        {50 * zoom, 40 * zoom, 100 * zoom, 20 * zoom},
        {followed.x * zoom, followed.y * zoom, followed.width * zoom, followed.height * zoom},
        framing.cue};
}

static void assert_framed(Phone *phone, double zoom, double x, double y)
{
    viewport_screen(&phone->viewport, &phone->game.screen);
    assert_view(phone, zoom, x, y);
}

static void the_view_keeps_to_the_content_follows_a_cue_and_resets_for_a_new_subject(void **unused)
{
    Phone phone;
    open_phone(&phone, false);
    phone.kind.describe = describe_framed;
    viewport_zoom(&phone.viewport, 3, (Point){0, 0});
    assert_framed(&phone, 3, 150 - 16, 100);
    viewport_pan(&phone.viewport, (Point){-1000, -1000});
    assert_framed(&phone, 3, 450 + 16 - 200, 100);

    framing = (Framing){.followed = {75, 45, 10, 10}, .cue = 1};
    assert_framed(&phone, 3, 140, 100);
    viewport_pan(&phone.viewport, (Point){-120, 0});
    assert_framed(&phone, 3, 260, 100);
    framing = (Framing){.followed = {58, 45, 84, 10}, .cue = 2};
    assert_framed(&phone, 2, 100, 50);
    framing.subject++;
    assert_framed(&phone, 1, 0, 0);
    harness_close(&phone.game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zooming_keeps_its_centre_and_the_view_inside_the_scene),
        cmocka_unit_test(a_shaky_tap_clicks_where_it_began_but_only_once_it_lifts),
        cmocka_unit_test(where_nothing_is_dragged_a_finger_presses_at_once_and_panning_cancels),
        cmocka_unit_test(a_second_finger_cancels_a_drag_and_pinches),
        cmocka_unit_test(a_new_size_waits_for_the_end_of_a_gesture),
        cmocka_unit_test(the_view_keeps_to_the_content_follows_a_cue_and_resets_for_a_new_subject),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
