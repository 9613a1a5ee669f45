/* Drawing on a map. Cells and areas lie inside it. */
#pragma once

#include "base/grid.h"
#include "blast/map.h"

Box area_of_map(const BlastMap *map);

void sketch_line(BlastMap *map, Cell from, Cell to, int element);
void sketch_rectangle(BlastMap *map, Box area, int element);
/* Replaces the cells like this one that touch along their sides. */
void sketch_flood(BlastMap *map, Cell cell, int element);
BlastMap sketch_cut_out(const BlastMap *map, Box area);
/* The patch's empty cells let the map show through. */
void sketch_stamp(BlastMap *map, const BlastMap *patch, Box area);
/* Things stand on the floor, so the bottom left corner stays. */
void sketch_resize(BlastMap *map, int width, int height);
