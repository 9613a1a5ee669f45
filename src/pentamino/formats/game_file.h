/* Opening and saving games in either format. Each returns false after a fault, and then changes
 * neither the game nor the file. */
#pragma once

#include "base/buffer.h"
#include "base/findings.h"
#include "pentamino/game.h"

enum { PENTA_MAX_FILE_SIZE = 1 << 20 };

typedef enum { PENTA_FORMAT_PMN, PENTA_FORMAT_TEXT } PentaFormat;

/* Content decides the format. `format` may be NULL. */
bool penta_read(const uint8_t *bytes, size_t length, const char *file, PentaGame *game,
                PentaFormat *format, Findings *findings);
/* The bytes of a file, or of "-". */
bool penta_fetch(const char *path, Buffer *contents, Findings *findings);
/* `source` is a file, "-", a rectangle such as 6x10, or @ and the id of a built-in figure. */
bool penta_open(const char *source, PentaGame *game, PentaFormat *format, Findings *findings);
/* Notes what a file holds besides its game, and so loses when the game is saved over it. */
void penta_note_extras(const uint8_t *bytes, size_t length, const char *file, Findings *notes);
/* Notes what the format cannot hold. False, with no fault, if the ending names no format. */
bool penta_encode(const PentaGame *game, const char *path, Buffer *contents, Findings *notes);
/* The ending picks the format. */
bool penta_save(const PentaGame *game, const char *path, Findings *findings);
/* For a file that is already encoded. Its `notes` join the findings if it is saved. */
bool penta_save_bytes(const Buffer *contents, const Findings *notes, const char *path,
                      Findings *findings);
