#include "web/browser_canvas.h"

#include "web/browser.h"

static void move_to(void *unused, Point to)
{
    browser_move_to(to.x, to.y);
}

static void line_to(void *unused, Point to)
{
    browser_line_to(to.x, to.y);
}

static void curve_to(void *unused, Point first, Point second, Point to)
{
    browser_curve_to(first.x, first.y, second.x, second.y, to.x, to.y);
}

static void close_path(void *unused)
{
    browser_close_path();
}

static void fill(void *unused, Colour colour)
{
    browser_fill(colour);
}

static void stroke(void *unused, Colour colour, double width)
{
    browser_stroke(colour, width);
}

static void show_text(void *unused, const char *text, Point at, TextStyle style)
{
    browser_text(text, at.x, at.y, style.size, style.colour, (int)style.align, style.bold);
}

static void show_stamp(void *unused, Stamp stamp, Point corner)
{
    if (browser_stamp_find((size_t)stamp.paint, stamp.variant, stamp.size)) {
        Canvas canvas = browser_canvas();
        stamp.paint(&canvas, stamp.variant, stamp.size);
    }
    browser_stamp_show(corner.x, corner.y);
}

Canvas browser_canvas(void)
{
    static const CanvasOps OPS = {move_to, line_to, curve_to,  close_path,
                                  fill,    stroke,  show_text, show_stamp};
    return canvas_new(&OPS, NULL);
}
