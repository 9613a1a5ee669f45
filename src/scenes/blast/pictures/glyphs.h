/* Blast in a terminal's character cells. */
#pragma once

#include "scenes/blast/pictures/content.h"

void blast_glyphs_draw(const BlastPictureContent *content, const App *app, GlyphGrid *grid);
/* The cell of the map at a column and a row of the grid. False outside the map. */
bool blast_glyphs_find_cell(const BlastMap *map, const App *app, const GlyphGrid *grid, Point at,
                            Cell *cell);
void blast_glyphs_draw_thumbnail(const BlastMap *map, const Theme *theme, GlyphGrid *grid);
