/* Blast in character cells. */
#pragma once

#include "ui/shell/app.h"

/* As in AppKind and Gallery. */
void blast_draw_glyphs(const App *app, GlyphGrid *grid);
bool blast_glyph_pointer(App *app, const GlyphGrid *grid, PointerEvent event);
void blast_preview_level(const App *app, int index, GlyphGrid *grid);
