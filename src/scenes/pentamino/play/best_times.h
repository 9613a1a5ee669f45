/* The fastest unaided finish of each figure, however it was opened, placed or turned. */
#pragma once

#include "ui/shell/app.h"

enum { PENTA_UNSOLVED = -1 };

/* In whole seconds, or PENTA_UNSOLVED. `figure` is from penta_figure_key(). */
int penta_best_time(const App *app, uint64_t figure);
/* Call when a move has solved the figure. */
void penta_best_time_credit(App *app);
void penta_format_time(int seconds, char text[SHORT_TEXT]);
