/* A picture of any tiling problem with pieces on it. A solid is shown as its layers, from the
 * bottom up, and under them whole and exploded. */
#pragma once

#include "pentamino/model/problem.h"
#include "ui/graphics/theme.h"

/* The width and height, in cells, that suit the picture. The figure is not empty. */
Point penta_tiling_size(const TilingProblem *problem);
/* As large as fits, in an area of any shape. `placements` is a solution, or the problem's own. */
void penta_draw_tiling(const Canvas *canvas, const Theme *theme, const TilingProblem *problem,
                       const Placements *placements, Rect area);
/* The same for a tile, where the exploded pieces would be too small to make out. */
void penta_draw_tiling_thumbnail(const Canvas *canvas, const Theme *theme,
                                 const TilingProblem *problem, const Placements *placements,
                                 Rect area);
/* Only the whole solid. */
void penta_draw_solid(const Canvas *canvas, const Theme *theme, const TilingProblem *problem,
                      Rect area);
