/* The picture of the scene in character cells, for a terminal. */
#pragma once

#include "scenes/pentamino/picture/subject.h"

void penta_draw_glyphs(const PentaSubject *subject, const App *app, GlyphGrid *grid);
void penta_preview_game(const Theme *theme, const PentaGame *game, GlyphGrid *grid);
