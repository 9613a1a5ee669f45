/* The first step of a hint, which leaves the move itself to be found. */
#pragma once

#include "base/grid.h"
#include "blast/solver/solver.h"

typedef struct {
    bool joins; /* the cells are groups to bring together; otherwise the move is among them */
    BlastCellSet cells;
    Box box; /* around them */
} BlastNudge;

/* `plan` wins the game. */
BlastNudge blast_nudge(const BlastGame *game, const BlastAnswer *plan);
/* Whether selecting the cell removes or moves anything that the nudge marks. The plan's own move
 * always does. */
bool blast_nudge_is_followed(const BlastNudge *nudge, const BlastGame *game, Cell move);
