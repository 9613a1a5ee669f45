/* A solid seen from above one corner: whole, and with its pieces pulled apart. */
#pragma once

#include "pentamino/model/marks.h"
#include "ui/graphics/theme.h"

/* A figure with pieces on it, ready to be drawn. */
typedef struct {
    const TilingProblem *problem;
    const Placements *placements;
    const Theme *theme;
    bool is_solid;
    PieceMarks marks;
} Tiled;

Colour penta_tiled_colour(const Tiled *tiled, int piece);
/* On a canvas whose unit is a cell. Copies in a solid are numbered, to be followed from layer to
 * layer. */
void penta_draw_tiled_name(const Canvas *canvas, const Tiled *tiled, int piece, Point at);
/* Each piece lies as it does in the solid. What is still to be filled comes apart in layers. */
void penta_draw_exploded(const Canvas *canvas, const Tiled *tiled, Rect area);
void penta_draw_whole(const Canvas *canvas, const Tiled *tiled, Rect area);
