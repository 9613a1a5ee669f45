/* The cells to be filled, flat or solid. */
#pragma once

#include "pentamino/model/cube.h"

enum { FIGURE_MAX_CELLS = 4096, FIGURE_MAX_SIDE = 64 };

/* All zero is empty. Cells are in reading order, and each coordinate is below FIGURE_MAX_SIDE and
 * not negative. The figure need not touch 0,0,0. */
typedef struct {
    int count;
    Cube cells[FIGURE_MAX_CELLS];
} TilingFigure;

/* In any order. False if the cell is out of range or the figure is full. A cell that is added
 * changes the indexes of those after it. */
bool figure_add(TilingFigure *figure, int x, int y, int z);
/* An index into `cells`, or -1. Any coordinates will do. */
int figure_index(const TilingFigure *figure, int x, int y, int z);
/* One more than its greatest x, y and z. */
Cube figure_extent(const TilingFigure *figure);
/* Whether it has cells in more than one layer. */
bool figure_is_solid(const TilingFigure *figure);
