/* The original's saved game. `file` is only a name for messages. */
#pragma once

#include "base/findings.h"
#include "pentamino/game.h"

enum { PMN_SIZE = 934 };

/* False, with `game` untouched, after a fault. */
bool pmn_read(const uint8_t *bytes, size_t length, const char *file, PentaGame *game,
              Findings *findings);
/* Notes each position number, in the file that `game` came from, that its piece cannot have. They
 * do no harm, so only a check mentions them. */
void pmn_note_odd_positions(const PentaGame *game, const char *file, Findings *findings);
/* Notes whatever loading these bytes would not give back. */
void pmn_write(const PentaGame *game, const char *file, uint8_t bytes[PMN_SIZE],
               Findings *findings);
