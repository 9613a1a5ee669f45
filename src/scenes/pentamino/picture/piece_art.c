#include "scenes/pentamino/picture/piece_art.h"

#include <math.h>
#include <string.h>

#include "pentamino/form.h"

#define WHITE 0xffffffffU
#define INK 0x1b1530ffU

/* In cells. */
#define GAP 0.03
#define THICKNESS 0.1
#define RADIUS 0.2

enum { MAX_CORNERS = 4 * PENTA_MAX_CELLS, SHADOW_LAYERS = 6, SMALLEST_LETTER = 6 };

typedef struct {
    double top, side, bottom;
} Insets;

Colour penta_shape_colour(int shape)
{
    static const Colour COLOURS[PENTA_PIECES] = {
        0xf0605dff, /* F coral */
        0x4f8ff7ff, /* I blue */
        0xfb9a3cff, /* L orange */
        0xa078f0ff, /* N violet */
        0xf9a3cbff, /* P pink */
        0x3dbb6cff, /* T green */
        0xf9d548ff, /* U yellow */
        0x7dd3fbff, /* V sky */
        0xb2dc50ff, /* W lime */
        0xe060c0ff, /* X magenta */
        0xc9976bff, /* Y caramel */
        0x2cc5bdff, /* Z teal */
    };
    return COLOURS[shape];
}

Colour penta_letter_colour(int shape)
{
    return colour_mix(penta_shape_colour(shape), 0x000000ffU, 0.88);
}

static const PentaKinds *kinds_of(PieceSprite sprite)
{
    static const PentaKinds PENTOMINOES = {0};
    return sprite.kinds ? sprite.kinds : &PENTOMINOES;
}

PentaForm penta_sprite_form(PieceSprite sprite)
{
    return penta_kind_form(kinds_of(sprite), sprite.shape, sprite.position);
}

PentaPieceName penta_sprite_name(PieceSprite sprite)
{
    return penta_kind_name(kinds_of(sprite), sprite.shape);
}

static int colour_number(PieceSprite sprite)
{
    return (penta_kind_colour(kinds_of(sprite), sprite.shape) + sprite.recoloured) % PENTA_COLOURS;
}

Colour penta_sprite_colour(PieceSprite sprite)
{
    return penta_shape_colour(colour_number(sprite));
}

double penta_name_size(PieceSprite sprite, double size)
{
    return fmin(size, sprite.cell * 1.2 / (double)strlen(penta_sprite_name(sprite).text));
}

PieceSprite penta_sprite_in(int shape, int position, Rect area, double largest_cell)
{
    return penta_kind_sprite_in(NULL, shape, position, area, largest_cell);
}

PieceSprite penta_kind_sprite_in(const PentaKinds *kinds, int shape, int position, Rect area,
                                 double largest_cell)
{
    PentaForm form = penta_sprite_form((PieceSprite){shape, position, .kinds = kinds});
    double cell = fmin(largest_cell, fmin(area.width / form.width, area.height / form.height));
    Point centre = rect_centre(area);
    Point corner = {centre.x - form.width * cell / 2, centre.y - form.height * cell / 2};
    return (PieceSprite){shape, position, corner, cell, kinds};
}

Rect penta_sprite_box(PieceSprite sprite)
{
    PentaForm form = penta_sprite_form(sprite);
    return (Rect){sprite.corner.x, sprite.corner.y, form.width * sprite.cell,
                  form.height * sprite.cell};
}

/* Whether the cell diagonally off a grid point, towards `towards`, is in the form. */
static bool has_beside(const PentaForm *form, Cell point, Cell towards)
{
    return penta_form_has(form, point.x + min_int(towards.x, 0), point.y + min_int(towards.y, 0));
}

/* The way on from a grid point, walking clockwise with the piece on the right. */
static Cell next_heading(const PentaForm *form, Cell point, Cell heading)
{
    Cell right = {-heading.y, heading.x};
    if (!has_beside(form, point, (Cell){heading.x + right.x, heading.y + right.y}))
        return right;
    if (has_beside(form, point, (Cell){heading.x - right.x, heading.y - right.y}))
        return (Cell){-right.x, -right.y};
    return heading;
}

/* Once round from the top left corner of a cell. Fills in the corners and counts them, and notes in
 * `passed` each cell whose top it walks along. */
static int walk_edge(const PentaForm *form, Cell start, Insets insets, PentaForm *passed,
                     Point corners[MAX_CORNERS])
{
    const Cell first_heading = {0, penta_form_has(form, start.x - 1, start.y) ? 1 : -1};
    int count = 0;
    Cell point = start;
    Cell heading = first_heading;
    do {
        Cell next = next_heading(form, point, heading);
        if (!cell_equal(next, heading))
            corners[count++] =
                (Point){point.x - (heading.y + next.y) * insets.side,
                        point.y + (heading.x + next.x > 0 ? insets.top : -insets.bottom)};
        if (next.x > 0)
            passed->cells[passed->count++] = point;
        heading = next;
        point = (Cell){point.x + heading.x, point.y + heading.y};
    } while (!cell_equal(point, start) || !cell_equal(heading, first_heading));
    return count;
}

/* A piece may have several parts, and holes, and each has an edge of its own. */
static void trace(const Canvas *canvas, PieceSprite sprite, Insets insets, double radius)
{
    PentaForm form = penta_sprite_form(sprite);
    PentaForm passed = {0};
    for (const Cell *cell = form.cells; cell < form.cells + form.count; cell++) {
        if (penta_form_has(&form, cell->x, cell->y - 1) ||
            penta_form_has(&passed, cell->x, cell->y))
            continue;
        Point corners[MAX_CORNERS];
        int count = walk_edge(&form, *cell, insets, &passed, corners);
        for (int i = 0; i < count; i++)
            corners[i] = (Point){sprite.corner.x + corners[i].x * sprite.cell,
                                 sprite.corner.y + corners[i].y * sprite.cell};
        canvas_polygon(canvas, corners, count, radius * sprite.cell);
    }
}

void penta_trace_piece(const Canvas *canvas, PieceSprite sprite, double inset)
{
    trace(canvas, sprite, (Insets){inset, inset, inset}, RADIUS + GAP - inset);
}

static Point face_point(PieceSprite sprite, double x, double y)
{
    return (Point){sprite.corner.x + x * sprite.cell,
                   sprite.corner.y + (y - THICKNESS / 2) * sprite.cell};
}

/* Faint grooves between its cells, so that they can be counted. */
static void draw_grooves(const Canvas *canvas, PieceSprite sprite, const PentaForm *form)
{
    for (int i = 0; i < form->count; i++) {
        Cell cell = form->cells[i];
        if (penta_form_has(form, cell.x + 1, cell.y)) {
            canvas_move_to(canvas, face_point(sprite, cell.x + 1, cell.y + 0.28));
            canvas_line_to(canvas, face_point(sprite, cell.x + 1, cell.y + 0.74));
        }
        if (penta_form_has(form, cell.x, cell.y + 1)) {
            canvas_move_to(canvas, face_point(sprite, cell.x + 0.27, cell.y + 1));
            canvas_line_to(canvas, face_point(sprite, cell.x + 0.73, cell.y + 1));
        }
    }
    canvas_stroke(canvas, colour_faded(INK, 0.11), sprite.cell * 0.03);
}

void penta_draw_piece(const Canvas *canvas, PieceSprite sprite)
{
    Colour colour = penta_sprite_colour(sprite);
    trace(canvas, sprite, (Insets){GAP, GAP, GAP}, RADIUS);
    canvas_fill(canvas, colour_mix(colour, INK, 0.3));
    trace(canvas, sprite, (Insets){GAP, GAP, GAP + THICKNESS}, RADIUS);
    canvas_fill(canvas, colour_mix(colour, WHITE, 0.4));
    trace(canvas, sprite, (Insets){GAP + 0.045, GAP, GAP + THICKNESS}, RADIUS);
    canvas_fill(canvas, colour);

    PentaForm form = penta_sprite_form(sprite);
    draw_grooves(canvas, sprite, &form);
    /* Small pieces get a relatively larger letter, and the smallest none. */
    double size = penta_name_size(sprite, fmax(sprite.cell * 0.46, fmin(sprite.cell * 0.72, 12)));
    if (size < SMALLEST_LETTER)
        return;
    Cell middle = penta_form_middle(&form);
    canvas_text(canvas, penta_sprite_name(sprite).text,
                face_point(sprite, middle.x + 0.5, middle.y + 0.52),
                (TextStyle){size, penta_letter_colour(colour_number(sprite)), ALIGN_CENTRE, true});
}

void penta_draw_lifted_piece(const Canvas *canvas, PieceSprite sprite)
{
    PieceSprite shadow = sprite;
    shadow.corner.x += sprite.cell * 0.04;
    shadow.corner.y += sprite.cell * 0.14;
    for (int layer = 0; layer < SHADOW_LAYERS; layer++) {
        penta_trace_piece(canvas, shadow, 0.08 - 0.04 * layer);
        canvas_fill(canvas, colour_faded(0x000000ff, 0.06));
    }
    sprite.corner.y -= sprite.cell * 0.08;
    penta_draw_piece(canvas, sprite);
}

void penta_draw_preview(const Canvas *canvas, PieceSprite sprite, Colour colour)
{
    penta_trace_piece(canvas, sprite, 0.05);
    canvas_fill(canvas, colour_faded(colour, 0.38));
    penta_trace_piece(canvas, sprite, 0.05);
    canvas_stroke(canvas, colour, fmax(1.5, sprite.cell * 0.05));
}
