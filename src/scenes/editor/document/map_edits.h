/* Drawing on a map. Cells and boxes lie inside it. */
#pragma once

#include "base/grid.h"
#include "blast/map.h"

Box map_box(const BlastMap *map);

void map_draw_line(BlastMap *map, Cell from, Cell to, int element);
void map_fill_box(BlastMap *map, Box box, int element);
/* Replaces the cells like this one that touch along their sides. */
void map_flood(BlastMap *map, Cell cell, int element);
/* This box may reach outside, where cells are empty. */
BlastMap map_copy_box(const BlastMap *map, Box box);
/* The patch's empty cells let the map show through. */
void map_lay_patch(BlastMap *map, const BlastMap *patch, Box box);
/* Things stand on the floor, so the bottom left corner stays. */
Box map_box_resized(const BlastMap *map, int width, int height);
/* The smallest that holds all that is on the map. For an empty map, all of it. */
Box map_content_box(const BlastMap *map);
