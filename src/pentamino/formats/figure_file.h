/* Opening any figure from any source. Each returns false after a fault. */
#pragma once

#include "base/buffer.h"
#include "pentamino/formats/figure_text.h"

enum { PENTA_MAX_FILE_SIZE = 1 << 20 };

typedef enum { PENTA_FORMAT_PMN, PENTA_FORMAT_TEXT } PentaFormat;

/* The bytes of a file, or of "-". */
bool penta_fetch(const char *path, Buffer *contents, Findings *findings);
/* Content decides the format. `overrides` and `format` may be NULL. */
bool penta_read_figure(const uint8_t *bytes, size_t length, const char *file,
                       const PentaOverrides *overrides, PentaFigure *figure, PentaFormat *format,
                       Findings *findings);
/* `source` is a file, "-", a rectangle such as 6x10, a box such as 3x4x5, or @ and the id of a
 * built-in figure. */
bool penta_open_figure(const char *source, const PentaOverrides *overrides, PentaFigure *figure,
                       PentaFormat *format, Findings *findings);
