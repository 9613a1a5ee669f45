/* Rectangles of cells, and what drawing tools do with them on any grid. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/cell.h"

/* Empty if its width is 0. */
typedef struct {
    int x, y, width, height;
} Area;

/* A byte for each cell of `area`, which starts at 0,0. Rows are `stride` bytes apart. */
typedef struct {
    uint8_t *cells;
    ptrdiff_t stride;
    Area area;
} CellGrid;

Area area_between(Cell corner, Cell opposite);
bool area_contains(Area area, Cell cell);
/* Moved that far, or as far as it can go inside `room`. */
Area area_moved(Area area, int right, int down, Area room);

void grid_fill_area(CellGrid grid, Area area, uint8_t value);
/* Replaces the cells like this one that touch along their sides. */
void grid_flood(CellGrid grid, Cell cell, uint8_t value);
