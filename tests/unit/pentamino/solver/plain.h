/* The obvious solver, against which the real one is checked and timed: a bitboard that fills the
 * first empty cell along the short side, with no pruning. It shares no code or shape table with the
 * real one, and finds `distinct` by comparing every tiling with its images. */
#pragma once

#include "pentamino/game.h"

typedef struct {
    int64_t total;
    int64_t distinct;
    int symmetries;
} PlainCount;

/* The figure has 1 to 60 cells, and no piece sticks out of it or lies on it unallowed. */
PlainCount plain_count(const PentaGame *game);
