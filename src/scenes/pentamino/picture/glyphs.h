/* Pentamino in character cells. */
#pragma once

#include "scenes/pentamino/play/pointer.h"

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
    Box slots[PENTA_PIECES]; /* empty for a piece that is not shown */
    PentaTrayStyle style;
    int width, height; /* of it all */
} PentaGlyphLayout;

/* glyph_layout.c */
PentaGlyphLayout penta_glyph_layout(const PentaPlay *play, Box sight);
/* Where the piece in hand would land if the pointer let go or clicked. False if nowhere. */
bool penta_glyph_target(const PentaScene *scene, const PentaGlyphLayout *layout, Cell *target);
bool penta_glyph_pointer(App *app, const GlyphGrid *grid, PointerEvent event);

/* glyphs.c */
void penta_draw_glyphs(const App *app, GlyphGrid *grid);
void penta_preview_game(const Theme *theme, const PentaGame *game, GlyphGrid *grid);
