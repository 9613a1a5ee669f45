/* A solid with pieces in it, in character cells: its layers side by side, from the bottom up. */
#pragma once

#include "pentamino/model/problem.h"
#include "ui/graphics/glyphs.h"

void penta_preview_solid(const Theme *theme, const TilingProblem *problem,
                         const Placements *placements, GlyphGrid *grid);
