#include "scenes/pentamino/picture/solid_glyphs.h"

#include <stdlib.h>

#include "base/memory.h"
#include "pentamino/model/marks.h"
#include "scenes/pentamino/picture/piece_art.h"

typedef struct {
    const Theme *theme;
    const TilingFigure *figure;
    const Placements *placements;
    Cell pitch; /* from one layer to the next */
    int columns;
    PieceMarks marks;
} Layers;

static Glyph square_of(const void *subject, Cell at)
{
    const Layers *layers = subject;
    int layer = at.y / layers->pitch.y * layers->columns + at.x / layers->pitch.x;
    int cell = figure_index(layers->figure, at.x % layers->pitch.x, at.y % layers->pitch.y, layer);
    if (cell < 0)
        return (Glyph){0};
    int piece = layers->placements->cover[cell] - 1;
    if (piece < 0)
        return (Glyph){'#', '#', {layers->theme->background, layers->theme->dim_text}};
    char mark = layers->marks.character[piece];
    int colour = layers->marks.colour[piece];
    return (Glyph){mark, mark, {penta_letter_colour(colour), penta_shape_colour(colour)}};
}

void penta_preview_solid(const Theme *theme, const TilingProblem *problem,
                         const Placements *placements, GlyphGrid *grid)
{
    Cube size = figure_extent(&problem->figure);
    Cell pitch = {size.x + 1, size.y + 1};
    int columns = clamp_int((grid->sight.width / 2 + 1) / pitch.x, 1, size.z);
    int rows = (size.z + columns - 1) / columns;
    Layers *layers = allocate(1, sizeof *layers);
    *layers = (Layers){theme, &problem->figure, placements, pitch, columns};
    piece_marks_choose(problem, placements, &layers->marks);
    glyphs_thumbnail(grid, columns * pitch.x - 1, rows * pitch.y - 1, square_of, layers);
    free(layers);
}
