#include "scenes/pentamino/play/field_view.h"

#include "pentamino/supply.h"

/* Leaves room to turn the longest piece over the smallest figure. */
enum { VIEW_MARGIN = 1, SMALLEST_VIEW = 7 };

static void widen(int *start, int *length, int least, int limit)
{
    int wanted = clamp_int(*length + 2 * VIEW_MARGIN, min_int(least, limit), limit);
    *start = clamp_int(*start - (wanted - *length) / 2, 0, limit - wanted);
    *length = wanted;
}

static bool box_holds(Box outer, Box inner)
{
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

static Box with_margin(const PentaGame *game, Box box)
{
    int least = max_int(SMALLEST_VIEW, penta_supply(game).reach);
    widen(&box.x, &box.width, least, game->width);
    widen(&box.y, &box.height, least, game->height);
    return box;
}

static Box fitted_box(const PentaFieldView *view, const PentaGame *game)
{
    Box figure = penta_bounds(game, false);
    if (view->whole_field || game->select_mode || figure.width == 0)
        return penta_field(game);
    Box everything = penta_bounds(game, true);
    return with_margin(game,
                       box_holds(with_margin(game, figure), everything) ? figure : everything);
}

void penta_view_fit(PentaFieldView *view, const PentaGame *game)
{
    view->box = fitted_box(view, game);
    penta_view_move_cursor(view, view->cursor);
}

void penta_view_want_whole_field(PentaFieldView *view, bool whole)
{
    view->whole_field = whole;
}

void penta_view_move_cursor(PentaFieldView *view, Cell to)
{
    Box box = view->box;
    view->cursor = (Cell){clamp_int(to.x, box.x, box.x + box.width - 1),
                          clamp_int(to.y, box.y, box.y + box.height - 1)};
}

void penta_view_centre_cursor(PentaFieldView *view)
{
    Box box = view->box;
    view->cursor = (Cell){box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2};
}

void penta_view_show_cursor(PentaFieldView *view, bool shown)
{
    view->shows_cursor = shown;
    view->revision++;
}

void penta_view_show_in_tray(PentaFieldView *view, int piece)
{
    view->tray_piece = piece;
}
