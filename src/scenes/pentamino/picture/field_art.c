#include "scenes/pentamino/picture/field_art.h"

#include <math.h>

#include "base/date.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/calendar.h"

enum { PANEL_RADIUS = 14, LARGEST_THUMBNAIL_CELL = 32, FAR_AWAY = 1000 };

FieldFrame penta_frame_in(Box view, Rect area, double largest_cell)
{
    double cell = fmin(largest_cell, fmin(area.width / view.width, area.height / view.height));
    /* Whole units keep the gaps between cells even. */
    cell = cell >= 8 ? floor(cell) : fmax(cell, 1);
    Point centre = rect_centre(area);
    Rect fitted = {round(centre.x - cell * view.width / 2),
                   round(centre.y - cell * view.height / 2), cell * view.width, cell * view.height};
    return (FieldFrame){view, fitted, cell};
}

FieldFrame penta_game_frame_in(const PentaGame *game, Box view, Rect area, double largest_cell)
{
    FieldFrame frame = penta_frame_in(view, area, largest_cell);
    frame.kinds = &game->kinds;
    return frame;
}

Rect penta_frame_rect(const FieldFrame *frame, Cell cell)
{
    return (Rect){frame->area.x + (cell.x - frame->view.x) * frame->cell,
                  frame->area.y + (cell.y - frame->view.y) * frame->cell, frame->cell, frame->cell};
}

static int whole_cells(double length, double cell)
{
    return (int)fmax(-FAR_AWAY, fmin(floor(length / cell), FAR_AWAY));
}

Cell penta_frame_cell_at(const FieldFrame *frame, Point point)
{
    return (Cell){frame->view.x + whole_cells(point.x - frame->area.x, frame->cell),
                  frame->view.y + whole_cells(point.y - frame->area.y, frame->cell)};
}

PieceSprite penta_frame_sprite(const FieldFrame *frame, const PentaPiece *piece)
{
    Rect corner = penta_frame_rect(frame, piece->corner);
    return (PieceSprite){piece->shape, piece->position, {corner.x, corner.y},
                         frame->cell,  frame->kinds,    piece->recoloured};
}

void penta_draw_panel(const Canvas *canvas, const Theme *theme, Rect area)
{
    for (int spread = 1; spread <= 3; spread++) {
        Rect shadow = rect_inset(area, -spread);
        shadow.y += spread / 2.0;
        canvas_fill_rect(canvas, shadow, PANEL_RADIUS + spread,
                         colour_faded(0x000000ff, (theme->dark ? 0.12 : 0.05) / spread));
    }
    canvas_fill_rect(canvas, area, PANEL_RADIUS, theme->surface);
    if (theme->high_contrast) {
        canvas_rect(canvas, area, PANEL_RADIUS);
        canvas_stroke(canvas, theme->line, 2);
    }
}

static void fill_cells(const Canvas *canvas, const FieldFrame *frame, const PentaGame *game,
                       bool marked, Colour colour)
{
    Box view = frame->view;
    double gap = fmax(frame->cell * 0.035, fmin(frame->cell * 0.08, 0.5));
    for (int y = view.y; y < view.y + view.height; y++)
        for (int x = view.x; x < view.x + view.width; x++)
            if (game->figure[y][x] == marked)
                canvas_rect(canvas, rect_inset(penta_frame_rect(frame, (Cell){x, y}), gap),
                            frame->cell * 0.2);
    canvas_fill(canvas, colour);
}

void penta_draw_labels(const Canvas *canvas, const Theme *theme, const FieldFrame *frame,
                       const PentaGame *game, Colour on_figure)
{
    enum { SMALLEST_LEGIBLE_CELL = 12 };
    PentaCalendar calendar = penta_calendar_in(game);
    for (int i = 0; calendar.date && i < PENTA_CALENDAR_SIDE * PENTA_CALENDAR_SIDE; i++) {
        Cell cell = {calendar.corner.x + i % PENTA_CALENDAR_SIDE,
                     calendar.corner.y + i / PENTA_CALENDAR_SIDE};
        PentaCalendarLabel label = penta_calendar_label(calendar, cell);
        if ((!label.month && !label.day) || frame->cell < SMALLEST_LEGIBLE_CELL)
            continue;
        Rect square = penta_frame_rect(frame, cell);
        bool shown = !penta_is_marked(game, cell);
        if (shown) {
            canvas_circle(canvas, rect_centre(square), frame->cell * 0.43);
            canvas_stroke(canvas, theme->accent, frame->cell * 0.05);
        }
        char day[4];
        SET_TEXT(day, "%d", label.day);
        canvas_text(canvas, label.month ? date_month_name(label.month) : day, rect_centre(square),
                    (TextStyle){frame->cell * (label.month ? 0.31 : 0.42),
                                shown ? theme->text : on_figure, ALIGN_CENTRE, shown});
    }
}

void penta_draw_cells(const Canvas *canvas, const Theme *theme, const FieldFrame *frame,
                      const PentaGame *game)
{
    Colour blank = theme->dark ? 0x00000044 : 0x30406012;
    fill_cells(canvas, frame, game, false,
               theme->high_contrast ? colour_faded(theme->text, 0.12) : blank);
    fill_cells(canvas, frame, game, true, theme->figure);
    penta_draw_labels(canvas, theme, frame, game,
                      theme->dark && theme->high_contrast ? theme->background : 0xffffffffU);
}

void penta_draw_pieces(const Canvas *canvas, const FieldFrame *frame, const PentaGame *game,
                       int except)
{
    for (int piece = 0; piece < game->piece_count; piece++)
        if (game->pieces[piece].on_field && piece != except)
            penta_draw_piece(canvas, penta_frame_sprite(frame, &game->pieces[piece]));
}

void penta_draw_thumbnail(const Canvas *canvas, const Theme *theme, const PentaGame *game,
                          Rect area)
{
    Box view = penta_bounds(game, true);
    if (view.width == 0)
        view = (Box){0, 0, PENTA_WIDTH / 2, PENTA_HEIGHT / 3};
    FieldFrame frame = penta_game_frame_in(game, view, area, LARGEST_THUMBNAIL_CELL);
    penta_draw_cells(canvas, theme, &frame, game);
    penta_draw_pieces(canvas, &frame, game, PENTA_NO_PIECE);
}
