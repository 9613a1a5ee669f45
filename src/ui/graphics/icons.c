#include "ui/graphics/icons.h"

#include <math.h>

enum { ICON_GRID_SIZE = 24 };

void icon_draw(const Canvas *canvas, const char *icon, Rect area, Colour colour)
{
    Rect box = rect_fit_grid(area, 1, 1, INFINITY);
    Canvas moved = canvas_moved(canvas, (Point){box.x, box.y});
    Canvas grid = canvas_scaled(&moved, box.width / ICON_GRID_SIZE, box.height / ICON_GRID_SIZE);
    canvas_path(&grid, icon);
    canvas_stroke(&grid, colour, 2.2);
}
