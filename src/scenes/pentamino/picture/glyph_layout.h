/* Where the field and the tray lie among character cells, and what the pointer is over. */
#pragma once

#include "scenes/pentamino/picture/layout.h"

/* All in columns. */
typedef struct {
    int square;
    int lead; /* from a piece's key to the piece */
    int gap;
} PentaTrayStyle;

typedef struct {
    Box view;
    Box field;
    int scale;
    Box tray;
    Box slots[PENTA_MAX_KINDS]; /* empty for a piece that is not shown */
    PentaTrayStyle style;
    int page, pages;         /* of a tray that is too large to be shown whole; else 0 */
    int width, height;       /* of it all */
    const PentaKinds *kinds; /* borrowed */
} PentaGlyphLayout;

PentaGlyphLayout penta_glyph_layout(const PentaPlay *play, Box sight);
/* The pointer's gestures are those of a window, so they get a layout in points: the field, and
 * beside it a column of slots. */
PentaLayout penta_glyph_layout_in_points(const PentaGlyphLayout *layout);
/* Where a character cell lies in that layout, which is `points`. */
Point penta_glyph_point(const PentaGlyphLayout *layout, const PentaLayout *points, Cell at);
