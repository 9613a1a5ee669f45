/* The tray on a phone: slots for a finger, pages, and its place while the field is zoomed. */
#include <math.h>

#include "pentamino/catalogue/classics.h"
#include "scenes/pentamino/table.h"
#include "ui/shell/viewport.h"

enum { HEXOMINOES = 35 };

/* What phones leave to the scene, upright and on their sides. */
static const Point STAGES[] = {{390, 480}, {360, 400}, {360, 340},
                               {320, 280}, {400, 316}, {600, 270}};

static Viewport phone(Harness *table, Point size)
{
    Viewport viewport = viewport_new(table->app);
    shell_set_touch(table->app, true);
    viewport_resize(&viewport, size.x, size.y);
    viewport_screen(&viewport, &table->screen);
    return viewport;
}

static void open_hexominoes(Harness *table)
{
    PentaClassic classic;
    PentaGame game;
    assert_true(penta_classic_find("classic-hexomino-square", &classic));
    assert_true(penta_classic_game(&classic, &game));
    penta_play_begin_round(penta_play(table->app), &game, NULL);
}

static void assert_fits_a_finger(const Harness *table, Rect slot)
{
    Rect sight = app_sight(table->app);
    assert_true(fmin(slot.width, slot.height) >= FINGER_TARGET - 1e-6);
    assert_true(rect_contains(sight, (Point){slot.x, slot.y}));
    assert_true(rect_contains(sight, (Point){slot.x + slot.width, slot.y + slot.height}));
}

/* Turns through all the pages, and checks that each piece is on just one. Returns their number. */
static int leaf_through(Harness *table, int pieces)
{
    int shown[PENTA_MAX_KINDS] = {0};
    int pages = layout_of(table).pages;
    int first_page = layout_of(table).page;
    for (int page = 0; page < pages; page++) {
        PentaLayout layout = layout_of(table);
        for (int piece = 0; piece < pieces; piece++) {
            if (layout.slots[piece].width > 0) {
                assert_fits_a_finger(table, layout.slots[piece]);
                shown[piece]++;
            }
        }
        if (pages > 1) {
            assert_fits_a_finger(table, layout.page_turner);
            harness_click(table, rect_centre(layout.page_turner));
        }
    }
    assert_int_equal(layout_of(table).page, first_page);
    for (int piece = 0; piece < pieces; piece++)
        assert_int_equal(shown[piece], 1);
    return pages;
}

static void the_twelve_fit_a_finger_and_need_no_pages(void **state)
{
    for (size_t i = 0; i < COUNT_OF(STAGES); i++) {
        phone(*state, STAGES[i]);
        assert_int_equal(leaf_through(*state, PENTA_PIECES), 1);
    }
}

static void many_pieces_get_pages_for_a_finger_but_not_for_a_mouse(void **state)
{
    Harness *table = *state;
    open_hexominoes(table);
    for (size_t i = 0; i < COUNT_OF(STAGES); i++) {
        phone(table, STAGES[i]);
        int pages = leaf_through(table, HEXOMINOES);
        assert_in_range(pages, STAGES[i].x <= 360 ? 2 : 1, 7);
        shell_set_touch(table->app, false);
        assert_int_equal(layout_of(table).pages, 1);
    }
}

static void the_chosen_piece_stays_in_sight_when_the_phone_is_turned(void **state)
{
    Harness *table = *state;
    open_hexominoes(table);
    phone(table, STAGES[2]);
    harness_click(table, rect_centre(layout_of(table).page_turner));
    int piece = layout_of(table).next_page_piece - 1;
    harness_click(table, rect_centre(layout_of(table).slots[piece]));
    for (size_t i = 0; i < COUNT_OF(STAGES); i++) {
        phone(table, STAGES[i]);
        assert_fits_a_finger(table, layout_of(table).slots[piece]);
    }
}

static void the_tray_stays_put_and_every_cell_can_be_brought_clear_of_it(void **state)
{
    Harness *table = *state;
    open_hexominoes(table);
    for (size_t i = 0; i < COUNT_OF(STAGES); i++) {
        Viewport viewport = phone(table, STAGES[i]);
        PentaLayout whole = layout_of(table);
        viewport_zoom(&viewport, 3, (Point){100, 100});
        for (int far = 0; far <= 1; far++) {
            viewport_pan(&viewport, far ? (Point){-9999, -9999} : (Point){9999, 9999});
            viewport_screen(&viewport, &table->screen);
            PentaLayout zoomed = layout_of(table);
            assert_true(zoomed.field.cell >= 3 * whole.field.cell);
            assert_float_equal(zoomed.tray.x - viewport.corner.x, whole.tray.x, 0.51);
            assert_float_equal(zoomed.tray.y - viewport.corner.y, whole.tray.y, 0.51);
            Box view = zoomed.field.view;
            Cell corner = {view.x + far * (view.width - 1), view.y + far * (view.height - 1)};
            Point at = rect_centre(penta_frame_rect(&zoomed.field, corner));
            assert_true(rect_contains(app_sight(table->app), at));
            assert_true(penta_layout_is_on_board(&zoomed, at));
        }
        viewport_zoom(&viewport, 0, (Point){0});
    }
}

static void a_piece_that_is_dropped_on_the_tray_does_not_land_on_the_field_under_it(void **state)
{
    Harness *table = *state;
    Viewport viewport = phone(table, STAGES[0]);
    viewport_zoom(&viewport, 3, (Point){195, 0});
    viewport_screen(&viewport, &table->screen);
    Point under_tray = in_tray(table, 'F');
    assert_true(rect_contains(layout_of(table).field.area, under_tray));
    drag(table, in_tray(table, 'X'), under_tray);
    assert_string_equal(harness_stat(table, "Pieces"), "0/12");
    drag(table, in_tray(table, 'X'), on_figure(table, 5, 1));
    assert_string_equal(harness_stat(table, "Pieces"), "1/12");
    drag(table, on_figure(table, 5, 1), under_tray);
    assert_string_equal(harness_stat(table, "Pieces"), "0/12");
}

static void the_wheel_cannot_zoom_the_tray_away_under_a_drag(void **state)
{
    Harness *table = *state;
    Viewport viewport = viewport_new(table->app);
    Rect tray = layout_of(table).tray;
    carry(table, in_tray(table, 'X'), on_figure(table, 5, 2));
    viewport_zoom(&viewport, 2, (Point){0});
    assert_true(layout_of(table).tray.x == tray.x && layout_of(table).tray.y == tray.y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(the_twelve_fit_a_finger_and_need_no_pages),
        TABLE_TEST(many_pieces_get_pages_for_a_finger_but_not_for_a_mouse),
        TABLE_TEST(the_chosen_piece_stays_in_sight_when_the_phone_is_turned),
        TABLE_TEST(the_tray_stays_put_and_every_cell_can_be_brought_clear_of_it),
        TABLE_TEST(a_piece_that_is_dropped_on_the_tray_does_not_land_on_the_field_under_it),
        TABLE_TEST(the_wheel_cannot_zoom_the_tray_away_under_a_drag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
