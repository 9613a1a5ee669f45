/* Rectangles of cells, and what drawing tools do with them on any grid. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/cell.h"

/* Empty if its width is 0. */
typedef struct {
    int x, y, width, height;
} Box;

/* A byte for each cell of `box`, which starts at 0,0. Rows are `stride` bytes apart. */
typedef struct {
    uint8_t *cells;
    ptrdiff_t stride;
    Box box;
} CellGrid;

Box box_between(Cell corner, Cell opposite);
bool box_contains(Box box, Cell cell);
/* Moved that far, or as far as it can go inside `room`. */
Box box_moved(Box box, int right, int down, Box room);
Box box_grown(Box box, int columns, int rows);
/* In the middle of `area`, or from its corner if it is too large. */
Box box_centred(Box area, int width, int height);
/* Turned and reflected, with its top left corner where it was. */
Box box_transformed(Box box, int transform);
/* Where a cell of `box` lies in box_transformed(). */
Cell box_image_of(Box box, Cell cell, int transform);

/* The cell after `at` on the line between two others. They join by their sides, as a figure must.
 */
Cell line_next(Cell from, Cell to, Cell at);

void grid_fill_box(CellGrid grid, Box box, uint8_t value);
/* Replaces the cells like this one that touch along their sides. */
void grid_flood(CellGrid grid, Cell cell, uint8_t value);
