/* What undo steps through, and its moves and snapshots as text. */
#pragma once

#include "pentamino/game.h"
#include "ui/store/history.h"

enum { PENTA_MAX_ROUNDS = 1 << 24 };

typedef struct {
    PentaGame game;
    int round; /* one more after each New, Open, Restart and Clear */
} PentaState;

/* The moves, with all numbers from 1:
 *   place PIECE POSITION X Y    tray PIECE    select on    select off    name TEXT
 *   mark X Y X Y ...            erase X Y X Y ...
 * A move that would change nothing is not legal. */
extern const HistoryRules PENTA_RULES;

/* The piece of `game` that an earlier move put down, or PENTA_NO_PIECE. */
int penta_piece_placed_by(const PentaGame *game, const char *move);
