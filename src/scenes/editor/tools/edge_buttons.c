#include "scenes/editor/tools/edge_buttons.h"

#include "scenes/editor/document/map_edits.h"
#include "scenes/editor/icons.h"

enum { RADIUS = 19, HALF_SPACING = 24 };

Box map_box_extended(const BlastMap *map, Side side, int by)
{
    Box box = map_box(map);
    *(side == SIDE_LEFT || side == SIDE_RIGHT ? &box.width : &box.height) += by;
    box.x -= side == SIDE_LEFT ? by : 0;
    box.y -= side == SIDE_ABOVE ? by : 0;
    bool fits = box.width >= 1 && box.width <= BLAST_MAX_WIDTH && box.height >= 1 &&
                box.height <= BLAST_MAX_HEIGHT;
    return fits ? box : map_box(map);
}

static Rect button_rect(Rect area, Side side, int by)
{
    Cell out = cell_beside((Cell){0, 0}, side);
    Point centre = rect_centre(area);
    centre.x += out.x ? out.x * (area.width - EDGE_BUTTON_ROOM) / 2 : by * HALF_SPACING;
    centre.y += out.y ? out.y * (area.height - EDGE_BUTTON_ROOM) / 2 : -by * HALF_SPACING;
    return rect_inset((Rect){centre.x, centre.y, 0, 0}, -HALF_SPACING);
}

bool edge_buttons_find(Rect area, const BlastMap *map, Point at, Box *box)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int by = -1; by <= 1; by += 2) {
            if (rect_contains(button_rect(area, side, by), at)) {
                *box = map_box_extended(map, side, by);
                return true;
            }
        }
    }
    return false;
}

void edge_buttons_draw(Rect area, const BlastMap *map, const Theme *theme, const Canvas *canvas)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int by = -1; by <= 1; by += 2) {
            Box box = map_box_extended(map, side, by);
            bool works = box.width != map->width || box.height != map->height;
            Canvas button = canvas_faded(canvas, works ? 1 : 0.3);
            Rect rect = button_rect(area, side, by);
            canvas_circle(&button, rect_centre(rect), RADIUS);
            canvas_fill(&button, theme->accent);
            icon_draw(&button, by > 0 ? ICON_PLUS : ICON_MINUS, rect_inset(rect, 13),
                      theme->surface);
        }
    }
}
