/* The middle of a snapshot, for a game that is not classic. docs/state-files.md has the format. */
#pragma once

#include "base/buffer.h"
#include "pentamino/game.h"

void penta_any_game_encode(const PentaGame *game, Buffer *out);
/* Into a new game. Any text may arrive; false, with the game half changed, if it makes no sense. */
bool penta_any_game_decode(const char **text, PentaGame *game);
