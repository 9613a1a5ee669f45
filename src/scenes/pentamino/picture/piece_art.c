#include "scenes/pentamino/picture/piece_art.h"

#include <math.h>

#include "pentamino/form.h"

#define WHITE 0xffffffffU
#define INK 0x1b1530ffU

/* In cells. */
#define GAP 0.03
#define THICKNESS 0.1
#define RADIUS 0.2

enum { MAX_CORNERS = 12, SHADOW_LAYERS = 6, SMALLEST_LETTER = 6 };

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

PieceSprite penta_sprite_in(int shape, int position, Rect area, double largest_cell)
{
    PentaForm form = penta_form(shape, position);
    double cell = fmin(largest_cell, fmin(area.width / form.width, area.height / form.height));
    Point centre = rect_centre(area);
    Point corner = {centre.x - form.width * cell / 2, centre.y - form.height * cell / 2};
    return (PieceSprite){shape, position, corner, cell};
}

Rect penta_sprite_box(PieceSprite sprite)
{
    PentaForm form = penta_form(sprite.shape, sprite.position);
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

static void trace(const Canvas *canvas, PieceSprite sprite, Insets insets, double radius)
{
    PentaForm form = penta_form(sprite.shape, sprite.position);
    Point corners[MAX_CORNERS];
    int count = 0;
    Cell point = form.cells[0];
    Cell heading = {0, -1};
    do {
        Cell next = next_heading(&form, point, heading);
        if (!cell_equal(next, heading)) {
            double x = point.x - (heading.y + next.y) * insets.side;
            double y = point.y + (heading.x + next.x > 0 ? insets.top : -insets.bottom);
            corners[count++] =
                (Point){sprite.corner.x + x * sprite.cell, sprite.corner.y + y * sprite.cell};
        }
        heading = next;
        point = (Cell){point.x + heading.x, point.y + heading.y};
    } while (!cell_equal(point, form.cells[0]));
    canvas_polygon(canvas, corners, count, radius * sprite.cell);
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
    for (int i = 0; i < PENTA_CELLS; i++) {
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
    Colour colour = penta_shape_colour(sprite.shape);
    trace(canvas, sprite, (Insets){GAP, GAP, GAP}, RADIUS);
    canvas_fill(canvas, colour_mix(colour, INK, 0.3));
    trace(canvas, sprite, (Insets){GAP, GAP, GAP + THICKNESS}, RADIUS);
    canvas_fill(canvas, colour_mix(colour, WHITE, 0.4));
    trace(canvas, sprite, (Insets){GAP + 0.045, GAP, GAP + THICKNESS}, RADIUS);
    canvas_fill(canvas, colour);

    PentaForm form = penta_form(sprite.shape, sprite.position);
    draw_grooves(canvas, sprite, &form);
    /* Small pieces get a relatively larger letter, and the smallest none. */
    double size = fmax(sprite.cell * 0.46, fmin(sprite.cell * 0.72, 12));
    if (size < SMALLEST_LETTER)
        return;
    Cell middle = penta_form_middle(&form);
    char letter[] = {PENTA_LETTERS[sprite.shape], '\0'};
    canvas_text(canvas, letter, face_point(sprite, middle.x + 0.5, middle.y + 0.52),
                (TextStyle){size, penta_letter_colour(sprite.shape), ALIGN_CENTRE, true});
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
