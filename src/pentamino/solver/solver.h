/* Finds and counts the ways to finish any figure. docs/pentamino-solver.md has the method.
 *
 * Pieces that lie on the figure stay where they are. Those in the tray or parked may be used, if
 * the game allows them. */
#pragma once

#include "base/buffer.h"
#include "base/control.h"
#include "pentamino/game.h"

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

typedef struct {
    int64_t total;
    int64_t distinct;
    bool complete; /* false if the search was stopped: the counts are then of what it had found */
    PentaObstacle obstacle;
} PentaCount;

/* Gets the game with its figure filled. A parked piece has moved if the solution uses it. Return
 * false to stop. */
typedef bool (*PentaVisitor)(void *context, const PentaGame *solved);

PentaCount penta_count(const PentaGame *game, const Control *control);
/* Visits every solution, or one for each that `distinct` counts. It uses one thread, and the order
 * is the same on every run and machine. */
PentaCount penta_list(const PentaGame *game, bool distinct, PentaVisitor visit, void *context,
                      const Control *control);
/* The first solution in that order. There is one if the result's total is not 0. */
PentaCount penta_solve(const PentaGame *game, PentaGame *solved, const Control *control);

/* A sentence. Cells are named from 1 at `origin`, so that they match the drawing that is shown. */
void penta_obstacle_text(PentaObstacle obstacle, Cell origin, Buffer *out);
