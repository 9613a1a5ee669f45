#include "scenes/pentamino/picture/tiling_art.h"

#include <math.h>
#include <stdlib.h>

#include "base/cell.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/pentamino/picture/exploded_art.h"

#define INK 0x1b1530ffU

/* In cells. */
#define GAP 0.04
#define THICKNESS 0.09
#define RADIUS 0.18
#define BETWEEN_LAYERS 0.8
#define CAPTION 1.0

/* Where the layers lie, in cells. */
typedef struct {
    Cube corner;
    Cube size;
    int columns;
    double width, height;
} Layers;

static Layers lay_out_layers(const TilingFigure *figure)
{
    enum { WIDEST_SINGLE_ROW = 30 };
    Cube corner = cubes_corner(figure->cells, figure->count);
    Cube end = figure_extent(figure);
    Cube size = cube_at(end.x - corner.x, end.y - corner.y, end.z - corner.z);
    if (size.z == 1)
        return (Layers){corner, size, 1, size.x, size.y};
    double width = size.x + BETWEEN_LAYERS;
    double height = size.y + CAPTION;
    double widest = fmax(WIDEST_SINGLE_ROW, sqrt(2 * width * height * size.z));
    int most_columns = max_int(1, (int)(widest / width));
    int rows = (size.z + most_columns - 1) / most_columns;
    int columns = (size.z + rows - 1) / rows;
    return (Layers){corner, size, columns, columns * width - BETWEEN_LAYERS, rows * height};
}

/* Adds one layer of a piece to the path, as overlapping rounded blocks of one to four cells. */
static void trace_slice(const Canvas *canvas, const Tiled *tiled, const Cube *cells, int count,
                        double bottom_inset)
{
    const TilingFigure *figure = &tiled->problem->figure;
    int piece = placement_at(figure, tiled->placements, cells[0]);
    for (const Cube *cell = cells; cell < cells + count; cell++) {
        bool has[4];
        for (int i = 0; i < 4; i++)
            has[i] = placement_at(figure, tiled->placements,
                                  cube_at(cell->x + i % 2, cell->y + i / 2, cell->z)) == piece;
        Rect block = {cell->x + GAP, cell->y + GAP, 1 - 2 * GAP, 1 - GAP - bottom_inset};
        bool is_square = has[1] && has[2] && has[3];
        canvas_rect(canvas,
                    (Rect){block.x, block.y, block.width + has[1], block.height + is_square},
                    RADIUS);
        if (has[2] && !is_square)
            canvas_rect(canvas, (Rect){block.x, block.y, block.width, block.height + 1}, RADIUS);
    }
}

static void draw_slice(const Canvas *canvas, const Tiled *tiled, int piece, const Cube *cells,
                       int count)
{
    Colour colour = penta_tiled_colour(tiled, piece);
    trace_slice(canvas, tiled, cells, count, GAP);
    canvas_fill(canvas, colour_mix(colour, INK, 0.3));
    trace_slice(canvas, tiled, cells, count, GAP + THICKNESS);
    canvas_fill(canvas, colour);
    Cube middle = cells[count / 2];
    penta_draw_tiled_name(canvas, tiled, piece, (Point){middle.x + 0.5, middle.y + 0.46});
}

/* A cell is one unit, and lies at its own coordinates. */
static void draw_layer(const Canvas *canvas, const Tiled *tiled, int z)
{
    const TilingFigure *figure = &tiled->problem->figure;
    for (int i = 0; i < figure->count; i++) {
        Cube cell = figure->cells[i];
        if (cell.z == z && !tiled->placements->cover[i])
            canvas_rect(canvas, rect_inset((Rect){cell.x, cell.y, 1, 1}, GAP), RADIUS / 2);
    }
    canvas_fill(canvas, tiled->theme->figure);
    for (int piece = 0; piece < tiled->placements->count; piece++) {
        Cube cells[POLYFORM_MAX_CELLS];
        int count = placement_cells(figure, tiled->placements, piece, cells);
        int in_layer = 0;
        for (int i = 0; i < count; i++)
            if (cells[i].z == z)
                cells[in_layer++] = cells[i];
        if (in_layer > 0)
            draw_slice(canvas, tiled, piece, cells, in_layer);
    }
}

/* What the layer leaves of its box, so that layers of different shapes can be lined up by eye. */
static void draw_frame(const Canvas *canvas, const Theme *theme, const Layers *layers, int layer)
{
    Rect box = {layers->corner.x, layers->corner.y, layers->size.x, layers->size.y};
    canvas_rect(canvas, rect_inset(box, -0.08), RADIUS);
    canvas_stroke(canvas, theme->line, 0.04);
    char caption[32];
    SET_TEXT(caption, box.width < 3 ? "%d" : _("Layer %d"), layer + 1);
    canvas_text(canvas, caption, (Point){rect_centre(box).x, box.y + box.height + 0.48},
                (TextStyle){0.42, theme->dim_text, ALIGN_CENTRE});
}

static void draw_layers(const Canvas *canvas, const Tiled *tiled, const Layers *layers, Rect area)
{
    double cell = fmin(area.width / layers->width, area.height / layers->height);
    Point centre = rect_centre(area);
    Canvas at_corner = canvas_moved(
        canvas, (Point){centre.x - layers->width * cell / 2, centre.y - layers->height * cell / 2});
    Canvas in_cells = canvas_scaled(&at_corner, cell, cell);
    for (int layer = 0; layer < layers->size.z; layer++) {
        int row = layer / layers->columns;
        Point place = {layer % layers->columns * (layers->size.x + BETWEEN_LAYERS),
                       row * (layers->size.y + CAPTION)};
        Canvas at_layer = canvas_moved(
            &in_cells, (Point){place.x - layers->corner.x, place.y - layers->corner.y});
        if (layers->size.z > 1)
            draw_frame(&at_layer, tiled->theme, layers, layer);
        draw_layer(&at_layer, tiled, layers->corner.z + layer);
    }
}

static double exploded_side(const TilingProblem *problem)
{
    return 2.1 * sqrt(problem->figure.count);
}

Point penta_tiling_size(const TilingProblem *problem)
{
    Layers layers = lay_out_layers(&problem->figure);
    if (layers.size.z == 1)
        return (Point){layers.width, layers.height};
    double side = exploded_side(problem);
    return (Point){fmax(layers.width, 1.5 * side), layers.height + BETWEEN_LAYERS + side};
}

static Tiled *new_tiled(const Theme *theme, const TilingProblem *problem,
                        const Placements *placements)
{
    Tiled *tiled = allocate(1, sizeof *tiled);
    *tiled = (Tiled){problem, placements, theme, figure_is_solid(&problem->figure)};
    piece_marks_choose(problem, placements, &tiled->marks);
    return tiled;
}

void penta_draw_tiling(const Canvas *canvas, const Theme *theme, const TilingProblem *problem,
                       const Placements *placements, Rect area)
{
    Tiled *tiled = new_tiled(theme, problem, placements);
    Layers layers = lay_out_layers(&problem->figure);
    Rect top = area;
    if (layers.size.z > 1) {
        Point size = penta_tiling_size(problem);
        double cell = fmin(area.width / layers.width, area.height / size.y);
        top.height = layers.height * cell;
        double used = top.height + BETWEEN_LAYERS * cell;
        penta_draw_exploded(canvas, tiled,
                            (Rect){area.x, area.y + used, area.width, area.height - used});
    }
    draw_layers(canvas, tiled, &layers, top);
    free(tiled);
}

void penta_draw_tiling_thumbnail(const Canvas *canvas, const Theme *theme,
                                 const TilingProblem *problem, const Placements *placements,
                                 Rect area)
{
    Tiled *tiled = new_tiled(theme, problem, placements);
    Layers layers = lay_out_layers(&problem->figure);
    double top = fmin(area.height / 2, layers.height * area.width / layers.width);
    draw_layers(canvas, tiled, &layers, (Rect){area.x, area.y, area.width, top});
    penta_draw_whole(canvas, tiled,
                     rect_inset((Rect){area.x, area.y + top, area.width, area.height - top}, 2));
    free(tiled);
}

void penta_draw_solid(const Canvas *canvas, const Theme *theme, const TilingProblem *problem,
                      Rect area)
{
    Tiled *tiled = new_tiled(theme, problem, &problem->placed);
    penta_draw_whole(canvas, tiled, area);
    free(tiled);
}
