/* Reads figures as people type them. `file` is only a name for messages. */
#pragma once

#include "base/findings.h"
#include "pentamino/game.h"

typedef enum { PENTA_NOT_TEXT, PENTA_TEXT_FAULTY, PENTA_TEXT_READ } PentaTextResult;

/* Centres the figure on the field. `game` is untouched unless the text was read. */
PentaTextResult penta_text_read(const uint8_t *bytes, size_t length, const char *file,
                                PentaGame *game, Findings *findings);
/* As text_note_extras(). */
bool penta_text_note_extras(const uint8_t *bytes, size_t length, const char *file, Findings *notes);
