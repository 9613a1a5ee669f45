/* Makes a puzzle of a figure: a few pieces that leave exactly one way to finish. */
#pragma once

#include "pentamino/solver/solver.h"

typedef enum { CLUES_FOUND, CLUES_IMPOSSIBLE, CLUES_STOPPED } PentaCluesKind;

/* A plain value, so that a background job can send it. */
typedef struct {
    PentaCluesKind kind;
    PentaGame puzzle;       /* the figure with its clues: none if it has only one solution */
    PentaObstacle obstacle; /* for CLUES_IMPOSSIBLE */
} PentaClues;

/* For the game's figure, whatever lies on it. `seed` chooses among equally good answers. If all the
 * solutions can be listed and one or two clues will do, it finds that few. A mirror image counts as
 * another solution. */
PentaClues penta_find_clues(const PentaGame *game, uint64_t seed, const Control *control);
