#include "web/browser_canvas.h"

#include <stdlib.h>

#include "base/memory.h"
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

static void show_pixels(void *unused, const PixelImage *image, Rect area)
{
    size_t count = (size_t)image->width * (size_t)image->height;
    uint8_t *rgba = allocate(count, 4);
    for (size_t i = 0; i < 4 * count; i++)
        rgba[i] = (uint8_t)(image->palette[image->pixels[i / 4]] >> (24 - 8 * (i % 4)));
    browser_pixels(rgba, image->width, image->height, area.x, area.y, area.width, area.height);
    free(rgba);
}

Canvas browser_canvas(void)
{
    static const CanvasOps OPS = {move_to, line_to,   curve_to,   close_path, fill,
                                  stroke,  show_text, show_stamp, show_pixels};
    return canvas_new(&OPS, NULL);
}
