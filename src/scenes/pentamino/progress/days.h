/* The two puzzles that change every day, and the page of their past days. */
#pragma once

#include "pentamino/game.h"
#include "ui/daily/results.h"

typedef enum { PENTA_DAILY_FIGURE, PENTA_DAILY_CALENDAR } PentaSeries;

typedef struct {
    PentaSeries series;
    int date; /* 0 for no day */
} PentaDay;

const DailySeries *penta_series(PentaSeries series);
PentaGame penta_day_game(PentaDay day);
/* The day whose name, figure and pieces the game has. It may take as long as a short search. */
PentaDay penta_day_of(const PentaGame *game);

/* The page's own state is its newest day. */
PentaDay penta_archive_day(PentaDay newest, int index);
void penta_archive_describe_page(PentaDay newest, const App *app, View *view);
