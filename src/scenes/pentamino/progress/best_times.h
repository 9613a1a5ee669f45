/* The fastest finish of each figure without help, however it was opened, placed or turned. */
#pragma once

#include "pentamino/game.h"
#include "ui/store/number_store.h"

enum { PENTA_UNSOLVED = -1 };

/* In whole seconds, or PENTA_UNSOLVED. `figure` is from penta_figure_key(). */
int penta_best_time(const NumberStore *progress, uint64_t figure);
/* Keeps the time if it is the best for the game's figure. */
void penta_best_time_credit(NumberStore *progress, const PentaGame *game, double seconds);
/* Has never finished any figure without help. */
bool penta_is_beginner(const NumberStore *progress);
