/* A tiling problem and its solutions, as plain values with no pointers. They take tens of
 * kilobytes, so keep them off the stack. All zero is a problem with nothing in it. */
#pragma once

#include "pentamino/model/figure.h"
#include "pentamino/model/piece_set.h"

/* Pieces that lie on a figure: those placed at the start, or a whole solution. */
typedef struct {
    int count;
    uint8_t kind[FIGURE_MAX_CELLS]; /* of each placement: an index into the set's kinds */
    /* For each of the figure's cells, 1 + the placement that covers it, or 0 if none does. */
    uint16_t cover[FIGURE_MAX_CELLS];
} Placements;

typedef struct {
    TilingFigure figure;
    PieceSet pieces;   /* with those that are placed */
    Placements placed; /* add them once the figure and the pieces are complete */
    int holes;         /* exactly this many cells stay empty */
    bool one_sided;    /* `flip: no`, which means nothing in a solid */
} TilingProblem;

typedef enum {
    PLACING_DONE,
    PLACING_WRONG_SHAPE,
    PLACING_OFF_FIGURE,
    PLACING_OVERLAPS,
    PLACING_NO_COPY_LEFT,
} Placing;

Turning problem_turning(const TilingProblem *problem);
/* Lays a piece of that kind on those cells, given in any order, or changes nothing. */
Placing problem_place(TilingProblem *problem, int kind, const Cube *cells, int count);
/* A placement's cells in reading order, and how many they are. */
int placement_cells(const TilingFigure *figure, const Placements *placements, int placement,
                    Cube cells[POLYFORM_MAX_CELLS]);
/* The placement that covers a cell, or -1. Any cell will do. */
int placement_at(const TilingFigure *figure, const Placements *placements, Cube cell);
/* How many more cells are to be covered, the holes aside. */
int placements_cells_left(const TilingProblem *problem, const Placements *placements);
