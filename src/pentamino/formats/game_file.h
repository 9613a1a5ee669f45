/* Opening and saving games in either format. Each returns false after a fault, and then changes
 * neither the game nor the file. */
#pragma once

#include "pentamino/formats/figure_file.h"

/* As penta_open_figure(), but any figure that cannot be played is a fault. */
bool penta_open(const char *source, PentaGame *game, PentaFormat *format, Findings *findings);
/* Notes what a file holds besides its game, and so loses when the game is saved over it. */
void penta_note_extras(const uint8_t *bytes, size_t length, const char *file, Findings *notes);
/* Notes what the format cannot hold. False, with no fault, if the ending names no format, and with
 * one if a game that is not classic is asked for as .pmn. */
bool penta_encode(const PentaGame *game, const char *path, Buffer *contents, Findings *notes);
/* False, with the reason, if the ending names a format that cannot hold the figure. */
bool penta_format_holds(const PentaFigure *figure, const char *path, Findings *findings);
/* The ending picks the format. A figure that is not classic can only be text. */
bool penta_save_figure(const PentaFigure *figure, const char *path, Findings *findings);
/* For a file that is already encoded. Its `notes` join the findings if it is saved. */
bool penta_save_bytes(const Buffer *contents, const Findings *notes, const char *path,
                      Findings *findings);
