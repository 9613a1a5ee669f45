/* The reasons for which a figure has no solution, and how they are put into words. */
#pragma once

#include "base/buffer.h"
#include "base/cell.h"

typedef enum {
    PENTA_NO_OBSTACLE, /* there is a solution, or the search was stopped before it could tell */
    PENTA_NO_FIGURE,
    PENTA_TOO_MANY_CELLS,     /* number: the figure's cells */
    PENTA_NOT_FIVES,          /* number: the figure's cells */
    PENTA_PIECE_STICKS_OUT,   /* shape */
    PENTA_PIECE_NOT_ALLOWED,  /* shape */
    PENTA_TOO_FEW_PIECES,     /* number: how many more are needed than there are */
    PENTA_REGION_NOT_FIVES,   /* cell: the region's first; number: its cells */
    PENTA_CELL_OUT_OF_REACH,  /* cell */
    PENTA_PIECE_FITS_NOWHERE, /* shape */
    PENTA_EVERY_WAY_WAS_TRIED,
} PentaObstacleKind;

/* Why there is no solution. */
typedef struct {
    PentaObstacleKind kind;
    int number;
    int shape;
    Cell cell;
} PentaObstacle;

/* A sentence. Cells are named from 1 at `origin`, so that they match the drawing that is shown. */
void penta_obstacle_text(PentaObstacle obstacle, Cell origin, Buffer *out);
