#include "scenes/pentamino/picture/exploded_art.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/cell.h"
#include "base/memory.h"
#include "base/text/utf8.h"
#include "scenes/pentamino/picture/piece_art.h"

#define WHITE 0xffffffffU
#define INK 0x1b1530ffU

/* Parts keep apart by claiming squares on a grid. Any further out are far from all others. */
enum { SQUARES_PER_UNIT = 4, GRID_SIDE = 1024 };

/* A piece, or the free cells of one layer. */
typedef struct {
    int first, count; /* of its cells, in the explosion's list */
    int piece;        /* negative for free cells */
    Point centre;     /* from the solid's centre */
    Point shift;
} Part;

typedef struct {
    const Tiled *tiled;
    int part_count;
    Part parts[FIGURE_MAX_CELLS + FIGURE_MAX_SIDE];
    Cube cells[FIGURE_MAX_CELLS];
    bool claimed[GRID_SIDE][GRID_SIDE];
} Explosion;

/* Not quite isometric, where one cube would exactly hide another. Nearer cubes have greater
 * coordinates, so reading order paints them last. */
static Point project(double x, double y, double z)
{
    return (Point){0.88 * x - 0.48 * y, 0.25 * x + 0.46 * y - 0.86 * z};
}

static Rect cube_box(Cube cube, Point shift)
{
    Point at = project(cube.x, cube.y, cube.z);
    Point least = {project(0, 1, 0).x, project(0, 0, 1).y};
    Point most = {project(1, 0, 0).x, project(1, 1, 0).y};
    return (Rect){shift.x + at.x + least.x, shift.y + at.y + least.y, most.x - least.x,
                  most.y - least.y};
}

static Rect joined(Rect a, Rect b)
{
    if (a.width == 0)
        return b;
    double x = fmin(a.x, b.x);
    double y = fmin(a.y, b.y);
    return (Rect){x, y, fmax(a.x + a.width, b.x + b.width) - x,
                  fmax(a.y + a.height, b.y + b.height) - y};
}

static Rect cubes_box(const Cube *cells, int count, Point shift)
{
    Rect box = {0};
    for (int i = 0; i < count; i++)
        box = joined(box, cube_box(cells[i], shift));
    return box;
}

static int compare_distances(const void *first, const void *second)
{
    const Part *a = first;
    const Part *b = second;
    double difference = hypot(a->centre.x, a->centre.y) - hypot(b->centre.x, b->centre.y);
    return fabs(difference) > 1e-6 ? (difference > 0 ? 1 : -1) : a->first - b->first;
}

/* From the middle outwards. The holes of a solution are no part. */
static void find_parts(Explosion *explosion, Point middle)
{
    const TilingProblem *problem = explosion->tiled->problem;
    const Placements *placements = explosion->tiled->placements;
    bool is_solved = placements->count > 0 && placements_cells_left(problem, placements) == 0;
    int taken = 0;
    for (int piece = is_solved ? 0 : -FIGURE_MAX_SIDE; piece < placements->count; piece++) {
        Part part = {taken, 0, piece};
        for (int i = 0; i < problem->figure.count; i++) {
            Cube cell = problem->figure.cells[i];
            if ((placements->cover[i] ? placements->cover[i] : -cell.z) - 1 == piece)
                explosion->cells[taken + part.count++] = cell;
        }
        if (part.count == 0)
            continue;
        Point centre = rect_centre(cubes_box(explosion->cells + taken, part.count, (Point){0}));
        part.centre = (Point){centre.x - middle.x, centre.y - middle.y};
        explosion->parts[explosion->part_count++] = part;
        taken += part.count;
    }
    qsort(explosion->parts, (size_t)explosion->part_count, sizeof(Part), compare_distances);
}

/* Whether the part's squares were free. With `take` they are claimed. */
static bool claim(Explosion *explosion, const Part *part, bool take)
{
    for (int i = 0; i < part->count; i++) {
        Rect box = cube_box(explosion->cells[part->first + i], part->shift);
        int left = (int)(box.x * SQUARES_PER_UNIT + GRID_SIDE / 2.0);
        int top = (int)(box.y * SQUARES_PER_UNIT + GRID_SIDE / 2.0);
        int right = min_int(left + (int)ceil(box.width * SQUARES_PER_UNIT), GRID_SIDE - 1);
        int bottom = min_int(top + (int)ceil(box.height * SQUARES_PER_UNIT), GRID_SIDE - 1);
        for (int y = max_int(top, 0); y <= bottom; y++) {
            for (int x = max_int(left, 0); x <= right; x++) {
                if (take)
                    explosion->claimed[y][x] = true;
                else if (explosion->claimed[y][x])
                    return false;
            }
        }
    }
    return true;
}

/* Each part moves straight away from the middle until it hides no other. */
static Rect pull_apart(Explosion *explosion, Point middle)
{
    Rect box = {0};
    for (Part *part = explosion->parts; part < explosion->parts + explosion->part_count; part++) {
        double distance = hypot(part->centre.x, part->centre.y);
        Point way = distance > 0.01 ? (Point){part->centre.x / distance, part->centre.y / distance}
                                    : (Point){1, 0};
        int steps = 0;
        do {
            double moved = distance + (double)steps++ / SQUARES_PER_UNIT;
            part->shift = (Point){way.x * moved - middle.x, way.y * moved - middle.y};
        } while (!claim(explosion, part, false));
        claim(explosion, part, true);
        box = joined(box, cubes_box(explosion->cells + part->first, part->count, part->shift));
    }
    return box;
}

Colour penta_tiled_colour(const Tiled *tiled, int piece)
{
    return piece < 0 ? tiled->theme->figure : penta_shape_colour(tiled->marks.colour[piece]);
}

void penta_draw_tiled_name(const Canvas *canvas, const Tiled *tiled, int piece, Point at)
{
    const PieceKind *kind = &tiled->problem->pieces.kinds[tiled->placements->kind[piece]];
    char name[PIECE_NAME_SIZE];
    if (kind->copies > 1 && tiled->is_solid)
        SET_TEXT(name, "%d", piece + 1);
    else
        SET_TEXT(name, "%s", kind->name);
    TextStyle style = {fmin(0.46, 1.0 / (double)strlen(name)),
                       penta_letter_colour(tiled->marks.colour[piece]), ALIGN_CENTRE, true};
    canvas_text(canvas, name, at, style);
}

/* The face towards the greater x, y or z, by `axis`. */
static void draw_face(const Canvas *canvas, Cube cube, int axis, Colour colour)
{
    const Colour shades[] = {colour_mix(colour, INK, 0.28), colour,
                             colour_mix(colour, WHITE, 0.35)};
    Point corners[4];
    for (int i = 0; i < 4; i++) {
        int at[3] = {cube.x, cube.y, cube.z};
        at[axis] += 1;
        at[(axis + 1) % 3] += i == 1 || i == 2;
        at[(axis + 2) % 3] += i >= 2;
        corners[i] = project(at[0], at[1], at[2]);
    }
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < 4; i++)
            (i ? canvas_line_to : canvas_move_to)(canvas, corners[i]);
        canvas_close(canvas);
        if (pass == 0)
            canvas_fill(canvas, shades[axis]);
    }
    canvas_stroke(canvas, colour_mix(colour, INK, 0.5), 0.025);
}

static void draw_part(const Canvas *canvas, const Explosion *explosion, const Part *part)
{
    const Tiled *tiled = explosion->tiled;
    const Cube *cells = explosion->cells + part->first;
    Canvas shifted = canvas_moved(canvas, part->shift);
    for (int i = 0; i < part->count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            Cube next = cube_beside(cells[i], 2 * axis + 1);
            if (part->piece < 0 ||
                placement_at(&tiled->problem->figure, tiled->placements, next) != part->piece)
                draw_face(&shifted, cells[i], axis, penta_tiled_colour(tiled, part->piece));
        }
    }
    Cube nearest = cells[part->count - 1];
    if (part->piece >= 0)
        penta_draw_tiled_name(&shifted, tiled, part->piece,
                              project(nearest.x + 0.5, nearest.y + 1, nearest.z + 0.5));
}

static void draw_whole(const Canvas *canvas, const Tiled *tiled)
{
    const TilingFigure *figure = &tiled->problem->figure;
    for (int i = 0; i < figure->count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            Cube next = cube_beside(figure->cells[i], 2 * axis + 1);
            if (figure_index(figure, next.x, next.y, next.z) < 0)
                draw_face(canvas, figure->cells[i], axis,
                          penta_tiled_colour(tiled, tiled->placements->cover[i] - 1));
        }
    }
}

/* Its unit is a cell, and the middle of `box` is at `centre`. */
static Canvas showing(const Canvas *canvas, Rect box, Point centre, double cell)
{
    Point middle = rect_centre(box);
    Canvas moved =
        canvas_moved(canvas, (Point){centre.x - middle.x * cell, centre.y - middle.y * cell});
    return canvas_scaled(&moved, cell, cell);
}

void penta_draw_whole(const Canvas *canvas, const Tiled *tiled, Rect area)
{
    const TilingFigure *figure = &tiled->problem->figure;
    Rect box = cubes_box(figure->cells, figure->count, (Point){0});
    Canvas in_cells = showing(canvas, box, rect_centre(area),
                              fmin(area.width / box.width, area.height / box.height));
    draw_whole(&in_cells, tiled);
}

void penta_draw_exploded(const Canvas *canvas, const Tiled *tiled, Rect area)
{
    const TilingFigure *figure = &tiled->problem->figure;
    Explosion *explosion = allocate(1, sizeof *explosion);
    explosion->tiled = tiled;
    Rect whole = rect_inset(cubes_box(figure->cells, figure->count, (Point){0}), -0.5);
    find_parts(explosion, rect_centre(whole));
    Rect apart = rect_inset(pull_apart(explosion, rect_centre(whole)), -0.5);

    /* Side by side, or one over the other, whichever makes them larger. */
    double in_row = fmin(area.width / (whole.width + apart.width),
                         area.height / fmax(whole.height, apart.height));
    double in_column = fmin(area.width / fmax(whole.width, apart.width),
                            area.height / (whole.height + apart.height));
    double cell = fmax(in_row, in_column);
    Point step = in_row >= in_column ? (Point){cell / 2, 0} : (Point){0, cell / 2};
    Point centre = rect_centre(area);
    Canvas first =
        showing(canvas, whole,
                (Point){centre.x - step.x * apart.width, centre.y - step.y * apart.height}, cell);
    Canvas second =
        showing(canvas, apart,
                (Point){centre.x + step.x * whole.width, centre.y + step.y * whole.height}, cell);
    draw_whole(&first, tiled);
    for (int i = 0; i < explosion->part_count; i++)
        draw_part(&second, explosion, &explosion->parts[i]);
    free(explosion);
}
