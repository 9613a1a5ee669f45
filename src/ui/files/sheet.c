#include "ui/files/sheet.h"

#include <math.h>
#include <string.h>

#include "base/buffer.h"
#include "base/cell.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "ui/graphics/theme.h"

enum { HEADING_HEIGHT = 56, GAP = 16, NARROWEST = 280 };

static double span(int count, double each)
{
    return count * (each + GAP) - GAP;
}

static int groups_of(int count, int each)
{
    return max_int(1, (count + each - 1) / each);
}

void sheet_lay_out(Sheet *sheet, int count, double width, double height)
{
    /* About square, with the last row as full as it can be. */
    int rows = groups_of(count, (int)ceil(sqrt(count * height / width)));
    int columns = groups_of(count, rows);
    sheet->grid = (SheetGrid){count, width, height, columns, rows};
    sheet->width = fmax(span(columns, width), NARROWEST) + 2 * SHEET_MARGIN;
    sheet->height = span(rows, height) + HEADING_HEIGHT + 2 * SHEET_MARGIN;
    sheet->pages = 1;
}

static Rect room_on(double width, double height)
{
    Rect room = rect_inset((Rect){0, 0, width, height}, SHEET_MARGIN);
    room.y += HEADING_HEIGHT;
    room.height -= HEADING_HEIGHT;
    return room;
}

Rect sheet_paper_room(void)
{
    return room_on(PAPER_WIDTH, PAPER_HEIGHT);
}

void sheet_lay_out_on_paper(Sheet *sheet, int count, double width, double height)
{
    Rect room = sheet_paper_room();
    int columns = clamp_int((int)((room.width + GAP) / (width + GAP)), 1, count);
    int rows = max_int(1, (int)((room.height + GAP) / (height + GAP)));
    sheet->grid = (SheetGrid){count, width, height, columns, rows};
    sheet->width = PAPER_WIDTH;
    sheet->height = PAPER_HEIGHT;
    sheet->is_paper = true;
    sheet->pages = groups_of(count, columns * rows);
}

/* In ems, and on the generous side: the font is the viewer's, so text cannot be measured. */
static double width_of(int32_t character)
{
    if (character >= 0x80)
        return character < 0x1100 ? 0.75 : 1.1;
    if (strchr("MWmw@%", character))
        return 1.1;
    if (strchr(" .,:;'!fijlrt", character))
        return 0.42;
    return character >= 'a' ? 0.66 : 0.78;
}

/* Appends as much as fits in `room`, and returns its width. */
static double take_fitting(const char *text, double room, Buffer *out)
{
    double used = 0;
    for (const char *end = text + strlen(text); text < end;) {
        int32_t character = utf8_next(&text, end);
        if (used + width_of(character) > room)
            break;
        used += width_of(character);
        utf8_add(out, character);
    }
    return used;
}

void sheet_text(const Canvas *canvas, const char *text, Point at, TextStyle style, double width)
{
    Buffer printable = {0};
    Buffer shown = {0};
    utf8_add_showable(&printable, text);
    double needed = take_fitting(buffer_text(&printable), INFINITY, &shown);
    if (needed * style.size > width)
        style.size = fmax(floor(width / needed), ceil(style.size * 0.7));
    if (needed * style.size > width) {
        buffer_clear(&shown);
        take_fitting(buffer_text(&printable), width / style.size - 1, &shown);
        buffer_add_text(&shown, "…");
    }
    if (shown.length > 0)
        canvas_text(canvas, buffer_text(&shown), at, style);
    buffer_free(&shown);
    buffer_free(&printable);
}

static void draw_heading(const Sheet *sheet, int page, const Canvas *canvas, double width)
{
    const Theme *theme = theme_for(false);
    sheet_text(canvas, sheet->title, (Point){SHEET_MARGIN, SHEET_MARGIN + 8},
               (TextStyle){20, theme->text, ALIGN_LEFT, true}, width);
    sheet_text(canvas, sheet->subtitle, (Point){SHEET_MARGIN, SHEET_MARGIN + 31},
               (TextStyle){11, theme->dim_text}, width);
    if (sheet->pages == 1)
        return;
    char number[SHORT_TEXT];
    SET_TEXT(number, _("Page %d of %d"), page + 1, sheet->pages);
    canvas_text(canvas, number, (Point){SHEET_MARGIN + width, SHEET_MARGIN + 31},
                (TextStyle){11, theme->dim_text, ALIGN_RIGHT});
}

void sheet_draw(const Sheet *sheet, int page, const Canvas *canvas)
{
    const SheetGrid *grid = &sheet->grid;
    Rect room = room_on(sheet->width, sheet->height);
    canvas_fill_rect(canvas, (Rect){0, 0, sheet->width, sheet->height}, 0,
                     theme_for(false)->surface);
    draw_heading(sheet, page, canvas, room.width);
    /* Columns reach from margin to margin, and a lone one is centred. */
    double spare = room.width - grid->width;
    double step = grid->columns > 1 ? spare / (grid->columns - 1) : 0;
    double left = room.x + (grid->columns > 1 ? 0 : spare / 2);
    int first = page * grid->columns * grid->rows;
    for (int i = 0; i < min_int(grid->count - first, grid->columns * grid->rows); i++) {
        int row = i / grid->columns;
        Rect area = {round(left + i % grid->columns * step), room.y + row * (grid->height + GAP),
                     grid->width, grid->height};
        sheet->draw(sheet, first + i, canvas, area);
    }
}
