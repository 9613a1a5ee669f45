#include "scenes/pentamino/print/worksheet.h"

#include <math.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/form.h"
#include "scenes/pentamino/picture/field_art.h"

#define POINTS_PER_MM (72 / 25.4)
#define GRID_GREY 0xb4b9c6ffU

/* GAP is room for scissors, and CUT_BAND holds the dashed line. Both are in points. */
enum { LARGEST_MM = 20, GAP = 12, CUT_BAND = 40, DASH = 5 };

typedef struct {
    int millimetres;
    FieldFrame figure;
    double cut_at;
    PieceSprite pieces[PENTA_PIECES];
    int piece_count;
    double bottom;
} Worksheet;

static int flattest_position(int shape)
{
    int best = 0;
    for (int position = 1; position < penta_position_count(shape); position++)
        if (penta_form(shape, position).height < penta_form(shape, best).height)
            best = position;
    return best;
}

/* Tallest first, so that each row wastes little. */
static void list_pieces(Worksheet *page, const PentaGame *game)
{
    for (int height = PENTA_CELLS; height > 0; height--) {
        for (int shape = 0; shape < PENTA_PIECES; shape++) {
            int position = flattest_position(shape);
            if (penta_form(shape, position).height == height &&
                penta_piece_allowed(game, penta_piece_of_shape(game, shape)))
                page->pieces[page->piece_count++] =
                    (PieceSprite){shape, position, .cell = page->figure.cell};
        }
    }
}

/* Centres as many as fit in a row at the bottom, from `first` on. Returns the next one. */
static int place_row(Worksheet *page, int first, Rect room)
{
    int end = first + 1;
    double width = penta_sprite_box(page->pieces[first]).width;
    while (end < page->piece_count &&
           width + GAP + penta_sprite_box(page->pieces[end]).width <= room.width)
        width += GAP + penta_sprite_box(page->pieces[end++]).width;
    Point corner = {room.x + (room.width - width) / 2, page->bottom + (first > 0 ? GAP : 0)};
    for (int i = first; i < end; i++) {
        page->pieces[i].corner = corner;
        corner.x += penta_sprite_box(page->pieces[i]).width + GAP;
    }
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
    while (page.figure.area.width > room.width || page.bottom > room.y + room.height)
        page = lay_out_at(game, page.millimetres - 1, room);
    return page;
}

static int marked(const PentaGame *game, int x, int y)
{
    return penta_field_contains((Cell){x, y}) && game->figure[y][x];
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
    for (int y = 0; y <= PENTA_HEIGHT; y++) {
        for (int x = 0; x <= PENTA_WIDTH; x++) {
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
    PentaForm form = penta_form(sprite.shape, sprite.position);
    Colour colour = colour_mix(penta_shape_colour(sprite.shape), theme_for(false)->text, 0.2);
    double side = sprite.cell;
    Canvas piece = canvas_moved(canvas, sprite.corner);
    for (int i = 0; i < PENTA_CELLS; i++) {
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
    char letter[] = {PENTA_LETTERS[sprite.shape], '\0'};
    canvas_text(&piece, letter, (Point){(middle.x + 0.5) * side, (middle.y + 0.5) * side},
                (TextStyle){side * 0.42, colour, ALIGN_CENTRE, true});
}

static void draw(const Sheet *sheet, int index, const Canvas *canvas, Rect area)
{
    const PentaGame *game = sheet->subject;
    Worksheet page = lay_out(game, area);
    trace_sides(canvas, &page.figure, game, 2);
    canvas_stroke(canvas, GRID_GREY, 0.5);
    trace_sides(canvas, &page.figure, game, 1);
    canvas_stroke(canvas, theme_for(false)->text, 1.5);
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
             _("Cut out the pieces, and turn or flip them to cover the figure. A square is %d mm."),
             lay_out(game, room).millimetres);
    sheet_lay_out_on_paper(&sheet, 1, room.width, room.height);
    return sheet;
}
