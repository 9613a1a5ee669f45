/* Reads the original's saved game. `file` is only a name for messages. */
#pragma once

#include "base/findings.h"
#include "pentamino/formats/pmn_layout.h"

/* False, with `game` untouched, after a fault. */
bool pmn_read(const uint8_t *bytes, size_t length, const char *file, PentaGame *game,
              Findings *findings);
/* Notes each position number, in the file that `game` came from, that its piece cannot have. They
 * do no harm, so only a check mentions them. */
void pmn_note_odd_positions(const PentaGame *game, const char *file, Findings *findings);
