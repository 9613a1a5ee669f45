/*  Jan Feb Mar Apr May Jun  #
 *   #  Jul Aug Sep Oct Nov Dec
 *   1   2   3   4   5   6   7
 *  ...
 *  29  30  31   #   #
 *
 * The board has no symmetry, so no two dates are the same figure. */
#include "pentamino/catalogue/calendar.h"

#include <string.h>

#include "base/date.h"
#include "base/platform.h"
#include "base/text/utf8.h"

#define PIECES "FILNPTUVY"

enum { SIDE = PENTA_CALENDAR_SIDE, BOARD_CELLS = 47, HALF_YEAR = 6, MONTH_ROWS = 2 };

PentaCalendarLabel penta_calendar_label(PentaCalendar calendar, Cell cell)
{
    Cell at = {cell.x - calendar.corner.x, cell.y - calendar.corner.y};
    if (!calendar.date || !box_contains((Box){0, 0, SIDE, SIDE}, at))
        return (PentaCalendarLabel){0};
    if (at.y < MONTH_ROWS) {
        int in_half = at.x - at.y;
        bool is_month = in_half >= 0 && in_half < HALF_YEAR;
        return (PentaCalendarLabel){.month = is_month ? at.y * HALF_YEAR + in_half + 1 : 0};
    }
    int day = (at.y - MONTH_ROWS) * SIDE + at.x + 1;
    return (PentaCalendarLabel){.day = day <= LONGEST_MONTH ? day : 0};
}

/* `index` counts the cells of the board's square in reading order. */
static Cell cell_at(PentaCalendar calendar, int index)
{
    return (Cell){calendar.corner.x + index % SIDE, calendar.corner.y + index / SIDE};
}

static bool is_to_cover(PentaCalendar calendar, int index)
{
    PentaCalendarLabel label = penta_calendar_label(calendar, cell_at(calendar, index));
    return index < BOARD_CELLS && label.month != date_month(calendar.date) &&
           label.day != date_day(calendar.date);
}

PentaGame penta_calendar_game(int date)
{
    PentaGame game = penta_rectangle(SIDE, SIDE);
    Box box = penta_bounds(&game, false);
    PentaCalendar calendar = {date, {box.x, box.y}};
    for (int i = 0; i < SIDE * SIDE; i++)
        game.figure[cell_at(calendar, i).y][cell_at(calendar, i).x] = is_to_cover(calendar, i);
    for (const char *letter = PIECES; *letter; letter++)
        game.named_shapes |= (uint16_t)(1U << penta_shape_from_letter(*letter));
    SET_TEXT(game.name, PENTA_CALENDAR_NAME, date_year(date), date_month(date), date_day(date));
    return game;
}

PentaCalendar penta_calendar_in(const PentaGame *game)
{
    static const char START[] = "Calendar ";
    int date = 0;
    if (strncmp(game->name, START, strlen(START)) != 0 ||
        !date_read(game->name + strlen(START), &date))
        return (PentaCalendar){0};
    Box box = penta_bounds(game, false);
    PentaCalendar calendar = {date, {box.x, box.y}};
    bool same = box.width == SIDE && box.height == SIDE;
    for (int i = 0; same && i < SIDE * SIDE; i++)
        same = penta_is_marked(game, cell_at(calendar, i)) == is_to_cover(calendar, i);
    return same ? calendar : (PentaCalendar){0};
}
