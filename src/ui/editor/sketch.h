/* Drawing on a map. Cells and areas lie inside it. */
#pragma once

#include "blast/map.h"

/* Empty if its width is 0. */
typedef struct {
    int x, y, width, height;
} Area;

Area area_between(Cell corner, Cell opposite);
Area area_of_map(const BlastMap *map);
bool area_contains(Area area, Cell cell);
/* Moved that far, or as far as the map allows. */
Area area_moved(Area area, int right, int down, const BlastMap *map);

void sketch_line(BlastMap *map, Cell from, Cell to, int element);
void sketch_rectangle(BlastMap *map, Area area, int element);
/* Replaces the cells like this one that touch along their sides. */
void sketch_flood(BlastMap *map, Cell cell, int element);
BlastMap sketch_cut_out(const BlastMap *map, Area area);
/* The patch's empty cells let the map show through. */
void sketch_stamp(BlastMap *map, const BlastMap *patch, Area area);
/* Things stand on the floor, so the bottom left corner stays. */
void sketch_resize(BlastMap *map, int width, int height);
