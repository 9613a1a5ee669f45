#include "scenes/pentamino/print/tiling_sheet.h"

#include <math.h>

#include "base/cell.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/pentamino/picture/tiling_art.h"
#include "scenes/pentamino/print/sheets.h"

enum { LARGE_CELL = 40, SMALL_CELL = 20, WIDE = 1000, CAPTION_HEIGHT = 18 };

int penta_most_tilings_on_sheet(const TilingProblem *problem)
{
    int cells = figure_is_solid(&problem->figure) ? 6000 : 30000;
    return clamp_int(cells / problem->figure.count, 1, 500);
}

static void draw_picture(const Sheet *sheet, int index, const Canvas *canvas, Rect area)
{
    const TilingPictures *pictures = sheet->subject;
    const Theme *theme = theme_for(false);
    if (pictures->total > 1) {
        area.height -= CAPTION_HEIGHT;
        char number[SHORT_TEXT];
        SET_TEXT(number, "%d", index + 1);
        canvas_text(canvas, number, (Point){rect_centre(area).x, area.y + area.height + 10},
                    (TextStyle){9, theme->dim_text, ALIGN_CENTRE});
    }
    penta_draw_tiling(canvas, theme, pictures->problem, &pictures->items[index], area);
}

Sheet penta_tiling_sheet(const TilingPictures *pictures)
{
    const TilingProblem *problem = pictures->problem;
    Sheet sheet = {.draw = draw_picture, .subject = pictures};
    SET_TEXT(sheet.title, "%s", pictures->title);
    Point size = penta_tiling_size(problem);
    if (pictures->total > 1) {
        penta_sheet_count_solutions(&sheet, pictures->count, pictures->total, pictures->distinct);
        sheet_lay_out(&sheet, pictures->count, size.x * SMALL_CELL,
                      size.y * SMALL_CELL + CAPTION_HEIGHT);
        return sheet;
    }
    int left = placements_cells_left(problem, pictures->items);
    if (left == 0)
        SET_TEXT(sheet.subtitle, "%s", _("Solved"));
    else if (left > 0)
        SET_TEXT(sheet.subtitle, P_("%d cell to cover", "%d cells to cover", left), left);
    double cell = fmax(SMALL_CELL, fmin(LARGE_CELL, floor(WIDE / size.x)));
    sheet_lay_out(&sheet, 1, size.x * cell, size.y * cell);
    return sheet;
}
