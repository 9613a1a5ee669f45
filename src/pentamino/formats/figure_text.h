/* Figures as people type them. `file` is only a name for messages. */
#pragma once

#include "base/buffer.h"
#include "base/findings.h"
#include "pentamino/game.h"

typedef enum { PENTA_NOT_TEXT, PENTA_TEXT_FAULTY, PENTA_TEXT_READ } PentaTextResult;

/* Centres the figure on the field. `game` is untouched unless the text was read. */
PentaTextResult penta_text_read(const uint8_t *bytes, size_t length, const char *file,
                                PentaGame *game, Findings *findings);
/* Notes every piece that is left out. The place on the field and Select mode are no part of a
 * figure, so they go without one. */
void penta_text_write(const PentaGame *game, const char *file, Buffer *out, Findings *findings);
