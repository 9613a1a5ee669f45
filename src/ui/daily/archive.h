/* The past year of a daily puzzle, as the parts of a Gallery: a leaf of a calendar for each day. */
#pragma once

#include "ui/daily/results.h"

enum { DAILY_ARCHIVE_DAYS = 365 };

/* Tile `index` is the day date_days_before(today, index). */
void daily_describe_day(const App *app, const DailySeries *series, int date, GalleryItem *item);
void daily_draw_day(const App *app, const DailySeries *series, int date, const Canvas *canvas,
                    Rect area);
/* Sets the page's subtitle: the days solved, and the streak. */
void daily_describe_archive(const App *app, const DailySeries *series, int today, View *view);
