/* The Resize tool: a − and a + beside each side of the map. They keep to the edges of the scene, so
 * that one stays under the finger while the map changes size. */
#pragma once

#include "base/grid.h"
#include "blast/map.h"
#include "ui/graphics/theme.h"

/* The room that they take at each edge. */
enum { EDGE_BUTTON_ROOM = 52 };

/* The map's box with `by` more rows or columns on that side, or as it is if that is past a limit.
 */
Box map_box_extended(const BlastMap *map, Side side, int by);
/* False if there is no button at that point. Otherwise gives the map's box as the button leaves it.
 */
bool edge_buttons_find(Rect area, const BlastMap *map, Point at, Box *box);
void edge_buttons_draw(Rect area, const BlastMap *map, const Theme *theme, const Canvas *canvas);
