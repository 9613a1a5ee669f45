/* The actions and the page for the daily figure and the calendar. */
#pragma once

#include "scenes/pentamino/progress/days.h"

/* `series` is "calendar" or "figure". For the archive, "" is that of the game on the field. */
void penta_on_today(App *app, const char *series);
void penta_on_archive(App *app, const char *series);
bool penta_archive_shows(const App *app, const char *series);
void penta_open_archive(App *app, PentaSeries series);

/* Today's in the archive, and otherwise that of the day which is solved on the field. */
void penta_on_share_result(App *app, const char *unused);
bool penta_has_result(const App *app, const char *unused);
