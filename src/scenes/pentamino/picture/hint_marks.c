#include "scenes/pentamino/picture/hint_marks.h"

#include <math.h>

#include "pentamino/form.h"
#include "ui/graphics/icons.h"

#define WHITE 0xffffffffU
#define RED 0xd01b24ffU
#define ICON_CROSS "M7 7L17 17M17 7L7 17"

void penta_draw_cross(const Canvas *canvas, const FieldFrame *frame, Cell cell)
{
    Point centre = rect_centre(penta_frame_rect(frame, cell));
    double radius = fmax(5, frame->cell * 0.3);
    canvas_circle(canvas, centre, radius * 1.15);
    canvas_fill(canvas, WHITE);
    canvas_circle(canvas, centre, radius);
    canvas_fill(canvas, RED);
    icon_draw(canvas, ICON_CROSS,
              (Rect){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius}, WHITE);
}

static void draw_ring(const Canvas *canvas, const FieldFrame *frame, const PentaPiece *piece)
{
    double width = fmax(2, frame->cell * 0.08);
    for (int pass = 0; pass < 2; pass++) {
        penta_trace_piece(canvas, penta_frame_sprite(frame, piece), 0.02);
        canvas_stroke(canvas, pass ? RED : WHITE, pass ? width : width * 1.8);
    }
    PentaForm form = penta_sprite_form(penta_frame_sprite(frame, piece));
    Cell middle = penta_form_middle(&form);
    penta_draw_cross(canvas, frame, (Cell){piece->corner.x + middle.x, piece->corner.y + middle.y});
}

void penta_draw_unwanted(const Canvas *canvas, const Theme *theme, const FieldFrame *frame,
                         const PentaGame *game, const bool *pieces)
{
    for (int piece = 0; piece < game->piece_count; piece++) {
        if (pieces[piece] || !game->pieces[piece].on_field)
            continue;
        penta_trace_piece(canvas, penta_frame_sprite(frame, &game->pieces[piece]), 0.02);
        canvas_fill(canvas, colour_faded(theme->surface, 0.4));
    }
    for (int piece = 0; piece < game->piece_count; piece++)
        if (pieces[piece])
            draw_ring(canvas, frame, &game->pieces[piece]);
}
