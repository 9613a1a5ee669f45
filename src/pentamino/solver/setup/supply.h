/* The pieces that are left to place, by shape: names no longer matter, and holes are a kind of
 * piece with one cell. */
#pragma once

#include "pentamino/model/problem.h"

enum { SUPPLY_MAX_KINDS = PIECE_SET_MAX_KINDS + 1 };

typedef struct {
    Polyform shape; /* the same orientation however the piece was drawn */
    int listed;     /* with the placed ones; may be PIECE_ANY_NUMBER */
    int copies;     /* without them, and no more than the free cells have room for */
    int twin;       /* the kind that is its mirror image, or -1 */
    int piece;      /* the first of the problem's kinds with this shape; -1 for holes */
} SupplyKind;

typedef struct {
    Turning turning;
    int free_cells;
    int holes;      /* if not 0, they are the last kind */
    int area;       /* of all pieces that are left, without the holes */
    bool exact;     /* a solution must use them all */
    bool mirrors;   /* a reflection carries the list of pieces to itself */
    bool connected; /* no piece has cells that lie apart */
    int count;
    SupplyKind kinds[SUPPLY_MAX_KINDS];
    uint8_t kind_of_piece[PIECE_SET_MAX_KINDS];
} Supply;

void supply_build(Supply *supply, const TilingProblem *problem);
/* How many more cells of one colour than of the other a shape covers on a chessboard. */
int shape_imbalance(const Polyform *shape);

/* 1 or -1. */
static inline int chessboard_colour(Cube cell)
{
    return (cell.x + cell.y + cell.z) % 2 ? -1 : 1;
}
