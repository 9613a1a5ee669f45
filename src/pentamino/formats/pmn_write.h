/* Writes the original's saved game. `file` is only a name for messages. */
#pragma once

#include "base/findings.h"
#include "pentamino/formats/pmn_layout.h"

/* Notes whatever loading these bytes would not give back. */
void pmn_write(const PentaGame *game, const char *file, uint8_t bytes[PMN_SIZE],
               Findings *findings);
