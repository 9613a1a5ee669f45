#include "scenes/pentamino/print/worksheet.h"

#include <math.h>
#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/form.h"
#include "scenes/pentamino/picture/field_art.h"

#define POINTS_PER_MM (72 / 25.4)
#define GRID_GREY 0xb4b9c6ffU

/* GAP is room for scissors, and CUT_BAND holds the dashed line. Both are in points. */
enum { LARGEST_MM = 20, SMALL_MM = 5, GAP = 12, CUT_BAND = 40, DASH = 5 };

typedef struct {
    int millimetres;
    FieldFrame figure;
    double cut_at;
    PieceSprite pieces[PENTA_MAX_PIECES];
    int piece_count;
    double widest;
    double bottom;
} Worksheet;

static PieceSprite lying_flattest(const PentaKinds *kinds, int shape, double cell)
{
    PieceSprite best = {shape, .cell = cell, .kinds = kinds};
    for (int position = 1; position < penta_kind_positions(kinds, shape); position++)
        if (penta_kind_form(kinds, shape, position).height < penta_sprite_form(best).height)
            best.position = position;
    return best;
}

/* Tallest first, so that each row wastes little, and no more copies than the figure can hold. */
static void list_pieces(Worksheet *page, const PentaGame *game)
{
    const PentaKinds *kinds = &game->kinds;
    int cells = penta_count_figure(game) - game->holes;
    int kind_count = penta_kinds_count(kinds);
    PieceSprite flattest[PENTA_MAX_KINDS];
    for (int shape = 0; shape < kind_count; shape++)
        flattest[shape] = lying_flattest(kinds, shape, page->figure.cell);
    for (int height = PENTA_MAX_SIDE; height > 0; height--) {
        for (int shape = 0; shape < kind_count; shape++) {
            if (penta_sprite_form(flattest[shape]).height != height ||
                !penta_piece_allowed(game, penta_piece_of_shape(game, shape)))
                continue;
            int copies = clamp_int(cells / penta_kind_size(kinds, shape), 1,
                                   penta_kind_copies(kinds, shape));
            for (; copies > 0 && page->piece_count < PENTA_MAX_PIECES; copies--)
                page->pieces[page->piece_count++] = flattest[shape];
        }
    }
}

/* Room for scissors, which the smallest squares cannot afford. */
static double gap_on(const Worksheet *page)
{
    return page->millimetres < SMALL_MM ? page->figure.cell / 2 : GAP;
}

/* Centres as many as fit in a row at the bottom, from `first` on. Returns the next one. */
static int place_row(Worksheet *page, int first, Rect room)
{
    int end = first + 1;
    double width = penta_sprite_box(page->pieces[first]).width;
    while (end < page->piece_count &&
           width + gap_on(page) + penta_sprite_box(page->pieces[end]).width <= room.width)
        width += gap_on(page) + penta_sprite_box(page->pieces[end++]).width;
    Point corner = {room.x + (room.width - width) / 2,
                    page->bottom + (first > 0 ? gap_on(page) : 0)};
    for (int i = first; i < end; i++) {
        page->pieces[i].corner = corner;
        corner.x += penta_sprite_box(page->pieces[i]).width + gap_on(page);
    }
    page->widest = fmax(page->widest, width);
    page->bottom = corner.y + penta_sprite_box(page->pieces[first]).height;
    return end;
}

static Worksheet lay_out_at(const PentaGame *game, int millimetres, Rect room)
{
    Box box = penta_bounds(game, false);
    double cell = millimetres * POINTS_PER_MM;
    Rect area = {room.x + (room.width - box.width * cell) / 2, room.y, box.width * cell,
                 box.height * cell};
    Worksheet page = {millimetres, {box, area, cell}};
    page.widest = area.width;
    page.bottom = area.y + area.height + CUT_BAND;
    page.cut_at = page.bottom - CUT_BAND / 2.0;
    list_pieces(&page, game);
    for (int next = 0; next < page.piece_count;)
        next = place_row(&page, next, room);
    return page;
}

/* With the largest cells, of whole millimetres, at which everything fits. */
static Worksheet lay_out(const PentaGame *game, Rect room)
{
    Worksheet page = lay_out_at(game, LARGEST_MM, room);
    while (page.millimetres > 1 && (page.widest > room.width || page.bottom > room.y + room.height))
        page = lay_out_at(game, page.millimetres - 1, room);
    return page;
}

static int marked(const PentaGame *game, int x, int y)
{
    return penta_is_marked(game, (Cell){x, y});
}

static void add_line(const Canvas *canvas, Point from, double across, double down)
{
    canvas_move_to(canvas, from);
    canvas_line_to(canvas, (Point){from.x + across, from.y + down});
}

/* Adds each side of a cell that has that many of the figure's cells beside it. */
static void trace_sides(const Canvas *canvas, const FieldFrame *frame, const PentaGame *game,
                        int beside)
{
    for (int y = 0; y <= game->height; y++) {
        for (int x = 0; x <= game->width; x++) {
            Rect cell = penta_frame_rect(frame, (Cell){x, y});
            if (marked(game, x, y) + marked(game, x, y - 1) == beside)
                add_line(canvas, (Point){cell.x, cell.y}, cell.width, 0);
            if (marked(game, x, y) + marked(game, x - 1, y) == beside)
                add_line(canvas, (Point){cell.x, cell.y}, 0, cell.height);
        }
    }
}

static void draw_cut_out(const Canvas *canvas, PieceSprite sprite)
{
    PentaForm form = penta_sprite_form(sprite);
    Colour colour = colour_mix(penta_sprite_colour(sprite), theme_for(false)->text, 0.2);
    double side = sprite.cell;
    Canvas piece = canvas_moved(canvas, sprite.corner);
    for (int i = 0; i < form.count; i++) {
        Cell cell = form.cells[i];
        if (penta_form_has(&form, cell.x - 1, cell.y))
            add_line(&piece, (Point){cell.x * side, (cell.y + 0.2) * side}, 0, side * 0.6);
        if (penta_form_has(&form, cell.x, cell.y - 1))
            add_line(&piece, (Point){(cell.x + 0.2) * side, cell.y * side}, side * 0.6, 0);
    }
    canvas_stroke(canvas, GRID_GREY, 0.5);
    /* A hair inside its cells, so that cut pieces lie side by side without riding up. */
    penta_trace_piece(canvas, sprite, 0.02);
    canvas_stroke(canvas, colour, 1.5);
    Cell middle = penta_form_middle(&form);
    canvas_text(&piece, penta_sprite_name(sprite).text,
                (Point){(middle.x + 0.5) * side, (middle.y + 0.5) * side},
                (TextStyle){penta_name_size(sprite, side * 0.42), colour, ALIGN_CENTRE, true});
}

static void draw(const Sheet *sheet, int index, const Canvas *canvas, Rect area)
{
    const PentaGame *game = sheet->subject;
    Worksheet page = lay_out(game, area);
    trace_sides(canvas, &page.figure, game, 2);
    canvas_stroke(canvas, GRID_GREY, 0.5);
    trace_sides(canvas, &page.figure, game, 1);
    canvas_stroke(canvas, theme_for(false)->text, 1.5);
    penta_draw_labels(canvas, theme_for(false), &page.figure, game, theme_for(false)->dim_text);
    for (int x = 0; x + DASH <= (int)area.width; x += 2 * DASH)
        add_line(canvas, (Point){area.x + x, page.cut_at}, DASH, 0);
    canvas_stroke(canvas, theme_for(false)->dim_text, 0.5);
    for (int i = 0; i < page.piece_count; i++)
        draw_cut_out(canvas, page.pieces[i]);
}

Sheet penta_worksheet(const PentaGame *game)
{
    Sheet sheet = {.draw = draw, .subject = game};
    Rect room = sheet_paper_room();
    SET_TEXT(sheet.title, "%s", penta_shown_name_or(game, _("Pentamino")).text);
    SET_TEXT(sheet.subtitle,
             game->one_sided ? _("Cut out the pieces, and cover the figure without flipping them. "
                                 "A square is %d mm.")
                             : _("Cut out the pieces, and turn or flip them to cover the figure. A "
                                 "square is %d mm."),
             lay_out(game, room).millimetres);
    if (game->holes > 0) {
        size_t length = strlen(sheet.title);
        utf8_format(sheet.title + length, sizeof sheet.title - length,
                    P_(" (leave %d square empty)", " (leave %d squares empty)", game->holes),
                    game->holes);
    }
    sheet_lay_out_on_paper(&sheet, 1, room.width, room.height);
    return sheet;
}
