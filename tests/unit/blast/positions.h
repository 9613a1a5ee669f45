/* Positions as text: rows that each end in a newline. */
#pragma once

#include "base/buffer.h"
#include "blast/pack.h"

BlastGame game_from_rows(int bombs, const char *rows);
/* Fails the test unless the move is legal. */
void play(BlastGame *game, const char *move);
Cell cell_at(const char *move);
void assert_map(const BlastMap *map, const char *rows);
