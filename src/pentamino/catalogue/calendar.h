/* A board with a cell for each month and each day of a month. Nine pieces cover all of it but the
 * two cells of a date. The board and the pieces never change, since players compare results. */
#pragma once

#include "pentamino/game.h"

#define PENTA_CALENDAR_NAME N_("Calendar %04d-%02d-%02d")

enum { PENTA_CALENDAR_SIDE = 7 };

/* `date` is as platform_today() gives it. */
PentaGame penta_calendar_game(int date);

/* Where the board lies in a game, and the date that it shows. */
typedef struct {
    int date; /* 0 if the game is no calendar */
    Cell corner;
} PentaCalendar;

/* A calendar has its name and its figure, which may have been moved but not turned. */
PentaCalendar penta_calendar_in(const PentaGame *game);

/* What is written on a cell. At most one of these is not 0. */
typedef struct {
    int month;
    int day;
} PentaCalendarLabel;

/* Any cell of the field will do, and any result of penta_calendar_in(). */
PentaCalendarLabel penta_calendar_label(PentaCalendar calendar, Cell cell);
