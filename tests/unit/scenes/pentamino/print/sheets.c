/* Sheets, and exporting them from a front end that can make only SVG. */
#include <math.h>
#include <string.h>

#include "base/platform.h"
#include "scenes/pentamino/print/sheets.h"
#include "scenes/pentamino/print/worksheet.h"
#include "scenes/pentamino/table.h"
#include "ui/files/svg.h"

enum { MOST_PATHS = 64 };

typedef struct {
    double left, top, right, bottom;
} Extent;

/* The extent of each path, in the order of painting. */
typedef struct {
    Extent paths[MOST_PATHS];
    int count;
    bool begun;
} Tracing;

static void reach(void *target, Point to)
{
    Tracing *tracing = target;
    Extent *path = &tracing->paths[tracing->count];
    if (!tracing->begun)
        *path = (Extent){to.x, to.y, to.x, to.y};
    *path = (Extent){fmin(path->left, to.x), fmin(path->top, to.y), fmax(path->right, to.x),
                     fmax(path->bottom, to.y)};
    tracing->begun = true;
}

static void curve(void *target, Point first, Point second, Point to)
{
    reach(target, to);
}

static void ignore_close(void *target)
{
}

static void ignore_text(void *target, const char *text, Point at, TextStyle style)
{
}

static void drop_fill(void *target, Colour colour)
{
    ((Tracing *)target)->begun = false;
}

/* Grid lines are thinner. */
static void keep_outline(void *target, Colour colour, double width)
{
    Tracing *tracing = target;
    tracing->count += tracing->begun && width > 1;
    tracing->begun = false;
    assert_true(tracing->count < MOST_PATHS);
}

static Tracing worksheet_outlines(const PentaGame *game)
{
    static const CanvasOps OPS = {reach,     reach,        curve,      ignore_close,
                                  drop_fill, keep_outline, ignore_text};
    Tracing tracing = {0};
    Sheet sheet = penta_worksheet(game);
    Canvas canvas = canvas_new(&OPS, &tracing);
    sheet_draw(&sheet, 0, &canvas);
    return tracing;
}

static bool overlap(Extent a, Extent b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static void assert_apart_on_the_paper(const Tracing *outlines)
{
    for (int i = 0; i < outlines->count; i++) {
        Extent path = outlines->paths[i];
        assert_true(path.left >= SHEET_MARGIN && path.right <= PAPER_WIDTH - SHEET_MARGIN);
        assert_true(path.top >= SHEET_MARGIN && path.bottom <= PAPER_HEIGHT - SHEET_MARGIN);
        for (int other = 0; other < i; other++)
            assert_false(overlap(path, outlines->paths[other]));
    }
}

static void a_worksheet_of_any_size_fits_and_its_pieces_have_the_figures_scale(void **unused)
{
    for (int width = 1; width <= PENTA_WIDTH; width += 2) {
        for (int height = 1; height <= PENTA_HEIGHT; height++) {
            PentaGame game = penta_rectangle(width, height);
            Tracing outlines = worksheet_outlines(&game);
            assert_int_equal(outlines.count, 1 + PENTA_PIECES);
            assert_apart_on_the_paper(&outlines);
            double cell = (outlines.paths[0].right - outlines.paths[0].left) / width;
            Extent i_piece = outlines.paths[PENTA_PIECES];
            assert_float_equal((i_piece.right - i_piece.left) / cell, 4.97, 0.03);
            for (int i = 1; i <= PENTA_PIECES; i++) {
                double cells = (outlines.paths[i].bottom - outlines.paths[i].top) / cell;
                assert_float_equal(cells, round(cells) - 0.03, 0.03);
            }
        }
    }
}

static void a_worksheet_has_only_the_allowed_pieces(void **unused)
{
    PentaGame game = penta_rectangle(5, 3);
    game.named_shapes = 0x15;
    assert_int_equal(worksheet_outlines(&game).count, 1 + 3);
}

static void draw_fractions(const Sheet *sheet, int index, const Canvas *canvas, Rect area)
{
    canvas_path(canvas, "M-0.5 1.05L-0.001 1234.999");
    canvas_stroke(canvas, 0x01020380, 0.25);
}

static void numbers_have_a_point_and_two_places_at_most(void **unused)
{
    Sheet sheet = {.draw = draw_fractions};
    sheet_lay_out(&sheet, 1, 10, 10);
    Buffer svg = {0};
    svg_write(&sheet, &svg);
    assert_non_null(strstr(svg.data, "d=\"M-0.5 1.05L0 1235\" stroke=\"#010203\" "
                                     "stroke-opacity=\"0.5\" "
                                     "stroke-width=\"0.25\""));
    buffer_free(&svg);
}

static void count_drawn(const Sheet *sheet, int index, const Canvas *canvas, Rect area)
{
    int *drawn = *(int *const *)sheet->subject;
    assert_int_equal(index, (*drawn)++);
    assert_true(area.x + area.width <= PAPER_WIDTH - SHEET_MARGIN);
    assert_true(area.y + area.height <= PAPER_HEIGHT - SHEET_MARGIN);
}

static void pages_hold_every_picture_once_and_in_order(void **unused)
{
    for (int count = 1; count < 100; count++) {
        int drawn = 0;
        int fills = 0;
        int *counter = &drawn;
        Sheet sheet = {.draw = count_drawn, .subject = (const void *)&counter};
        sheet_lay_out_on_paper(&sheet, count, 110, 84);
        Canvas canvas = harness_canvas(&fills);
        for (int page = 0; page < sheet.pages; page++) {
            assert_true(drawn < count);
            sheet_draw(&sheet, page, &canvas);
        }
        assert_int_equal(drawn, count);
    }
}

static bool menu_has(const Harness *table, const char *action)
{
    for (ActionList item = table->screen.view.menu; *item; item++)
        if (strcmp(*item, action) == 0)
            return true;
    return false;
}

static void without_a_printer_there_is_no_entry_for_one(void **state)
{
    Harness *table = *state;
    assert_true(menu_has(table, "export-worksheet"));
    assert_false(menu_has(table, "print"));
    assert_false(harness_act(table, "print", NULL));
    for (int i = 0; shell_action_at(table->app, i); i++)
        assert_string_not_equal(shell_action_at(table->app, i)->name, "print");
}

static void without_a_renderer_only_svg_is_offered(void **state)
{
    Harness *table = *state;
    open_text(table, "name: a/b\n#####\n");
    harness_act(table, "export", NULL);
    assert_string_equal(table->file_suggestion, "a-b.svg");
    harness_act(table, "export", harness_path(table, "a.png"));
    assert_non_null(strstr(table->screen.view.card.body, "must end in .svg"));
    assert_true(platform_file_time(harness_path(table, "a.png")) < 0);
}

static void an_added_ending_never_replaces_a_file(void **state)
{
    Harness *table = *state;
    harness_act(table, "export", harness_path(table, "a"));
    assert_non_null(strstr(buffer_text(&table->toasts), "Exported “a.svg”"));
    harness_act(table, "export-worksheet", harness_path(table, "a"));
    assert_non_null(strstr(table->screen.view.card.body, "already exists"));
}

static void a_failure_to_save_is_reported(void **state)
{
    Harness *table = *state;
    harness_act(table, "export", harness_path(table, "nowhere/a.svg"));
    assert_non_null(strstr(table->screen.view.card.body, "a.svg: the file cannot be saved"));
    assert_null(strstr(buffer_text(&table->toasts), "Exported"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_worksheet_of_any_size_fits_and_its_pieces_have_the_figures_scale),
        cmocka_unit_test(a_worksheet_has_only_the_allowed_pieces),
        cmocka_unit_test(numbers_have_a_point_and_two_places_at_most),
        cmocka_unit_test(pages_hold_every_picture_once_and_in_order),
        TABLE_TEST(without_a_printer_there_is_no_entry_for_one),
        TABLE_TEST(without_a_renderer_only_svg_is_offered),
        TABLE_TEST(an_added_ending_never_replaces_a_file),
        TABLE_TEST(a_failure_to_save_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
