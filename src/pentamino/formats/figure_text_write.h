/* Writes a figure as text. `file` is only a name for messages. */
#pragma once

#include "base/buffer.h"
#include "base/findings.h"
#include "pentamino/game.h"

/* Notes every piece that is left out. The place on the field and Select mode are no part of a
 * figure, so they go without one. */
void penta_text_write(const PentaGame *game, const char *file, Buffer *out, Findings *findings);
