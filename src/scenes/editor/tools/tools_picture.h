/* The selection and the cursor, over the map being edited. */
#pragma once

#include "scenes/blast/board/map_picture.h"
#include "scenes/editor/tools/tools.h"

void tools_draw(const Tools *tools, const BlastMap *map, const Theme *theme, const Canvas *canvas,
                const BlastGrid *grid);
Rect tools_selection_rect(const BlastGrid *grid, Box box);
void tools_draw_selection(const Theme *theme, const Canvas *canvas, const BlastGrid *grid, Box box);
/* For a button. The element is given as its character in level text. */
void tools_draw_element(const Canvas *canvas, Rect area, const char *element);
