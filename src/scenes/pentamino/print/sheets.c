#include "scenes/pentamino/print/sheets.h"

#include <math.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"
#include "scenes/pentamino/picture/field_art.h"

enum { FIELD_CELL = 40, LARGEST_PAPER_CELL = 56, LARGEST_SMALL_CELL = 20, CAPTION_HEIGHT = 18 };

static Sheet sheet_named_after(const PentaGame *game)
{
    Sheet sheet = {0};
    SET_TEXT(sheet.title, "%s", penta_shown_name_or(game, _("Pentamino")).text);
    return sheet;
}

static void lay_out(Sheet *sheet, PictureFormat format, int count, double width, double height)
{
    (format == PICTURE_PDF ? sheet_lay_out_on_paper : sheet_lay_out)(sheet, count, width, height);
}

static Box field_view(const PentaGame *game)
{
    Box view = penta_bounds(game, true);
    return view.width > 0 ? view : penta_field(game);
}

static void draw_field(const Sheet *sheet, int index, const Canvas *canvas, Rect area)
{
    const PentaGame *game = sheet->subject;
    FieldFrame frame = penta_game_frame_in(game, field_view(game), area, INFINITY);
    /* The corners of covered cells would show between the pieces. */
    PentaGame uncovered = *game;
    PentaCover cover = penta_cover(game);
    for (int y = 0; y < game->height; y++)
        for (int x = 0; x < game->width; x++)
            uncovered.figure[y][x] &= cover.at[y][x] == PENTA_NO_PIECE;
    penta_draw_cells(canvas, theme_for(false), &frame, &uncovered);
    penta_draw_pieces(canvas, &frame, game, PENTA_NO_PIECE);
}

Sheet penta_field_sheet(const PentaGame *game, PictureFormat format)
{
    Sheet sheet = sheet_named_after(game);
    sheet.draw = draw_field;
    sheet.subject = game;
    int left = max_int(0, penta_count_uncovered(game) - game->holes);
    if (penta_is_solved(game))
        SET_TEXT(sheet.subtitle, "%s", _("Solved"));
    else
        SET_TEXT(sheet.subtitle, P_("%d cell to cover", "%d cells to cover", left), left);
    Box view = field_view(game);
    double cell = FIELD_CELL;
    if (format == PICTURE_PDF)
        cell = penta_frame_in(view, sheet_paper_room(), LARGEST_PAPER_CELL).cell;
    lay_out(&sheet, format, 1, view.width * cell, view.height * cell);
    return sheet;
}

static void draw_stamp(const Canvas *canvas, int variant, double size)
{
    penta_draw_piece(canvas,
                     (PieceSprite){variant / PENTA_MAX_POSITIONS, variant % PENTA_MAX_POSITIONS,
                                   .cell = size / PENTA_CELLS});
}

static void draw_solution(const Sheet *sheet, int index, const Canvas *canvas, Rect area)
{
    PentaGame game = penta_solution_list_game(sheet->subject, (size_t)index);
    area.height -= CAPTION_HEIGHT;
    FieldFrame frame =
        penta_game_frame_in(&game, penta_bounds(&game, false), area, LARGEST_SMALL_CELL);
    for (int piece = 0; piece < game.piece_count; piece++) {
        if (penta_standing(&game, piece) != PENTA_ON_FIGURE)
            continue;
        PieceSprite sprite = penta_frame_sprite(&frame, &game.pieces[piece]);
        Stamp stamp = {draw_stamp, sprite.shape * PENTA_MAX_POSITIONS + sprite.position,
                       sprite.cell * PENTA_CELLS};
        if (game.kinds.listed)
            penta_draw_piece(canvas, sprite);
        else
            canvas_stamp(canvas, stamp, sprite.corner);
    }
    char number[SHORT_TEXT];
    SET_TEXT(number, "%d", index + 1);
    canvas_text(canvas, number, (Point){rect_centre(area).x, area.y + area.height + 10},
                (TextStyle){9, theme_for(false)->dim_text, ALIGN_CENTRE});
}

int penta_most_solutions_on_sheet(PictureFormat format)
{
    return format == PICTURE_PNG ? 200 : 2500;
}

void penta_sheet_count_solutions(Sheet *sheet, int shown, long long total, bool distinct)
{
    if (shown < total)
        SET_TEXT(sheet->subtitle,
                 distinct
                     ? P_("The first %d of %lld distinct solution",
                          "The first %d of %lld distinct solutions", total)
                     : P_("The first %d of %lld solution", "The first %d of %lld solutions", total),
                 shown, total);
    else
        SET_TEXT(sheet->subtitle,
                 distinct ? P_("%d distinct solution", "%d distinct solutions", shown)
                          : P_("%d solution", "%d solutions", shown),
                 shown);
}

Sheet penta_solution_sheet(const PentaSolutionList *list, long long total, PictureFormat format)
{
    /* Four to a row on paper, unless that would make their letters too small. */
    static const Rect ON_PAPER = {0, 0, 118, 140};
    static const Rect ON_SCREEN = {0, 0, 200, 200};
    enum { SMALLEST_CELL = 11, MOST_CELLS_DRAWN = 20000 };
    Sheet sheet = sheet_named_after(&list->figure);
    sheet.draw = draw_solution;
    sheet.subject = list;
    int count = (int)fmin((double)list->count, penta_most_solutions_on_sheet(format));
    /* Only pentominoes are stamped, so other pieces weigh far more. */
    if (list->figure.kinds.listed)
        count = min_int(count, max_int(1, MOST_CELLS_DRAWN / penta_count_figure(&list->figure)));
    penta_sheet_count_solutions(&sheet, count, total, list->distinct);
    Box box = penta_bounds(&list->figure, false);
    Rect room = format == PICTURE_PDF ? ON_PAPER : ON_SCREEN;
    double cell = fmax(penta_frame_in(box, room, LARGEST_SMALL_CELL).cell, SMALLEST_CELL);
    lay_out(&sheet, format, count, box.width * cell, box.height * cell + CAPTION_HEIGHT);
    return sheet;
}

void penta_note_solutions_left_out(const Sheet *sheet, long long total, const char *path,
                                   Findings *findings)
{
    if (sheet->grid.count < total)
        findings_note(findings,
                      P_("%s shows the first %d of %lld solution, which is all that it can hold.",
                         "%s shows the first %d of %lld solutions, which is all that it can hold.",
                         total),
                      path, sheet->grid.count, total);
}
