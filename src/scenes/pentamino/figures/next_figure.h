/* Figures that are begun without the gallery. */
#pragma once

#include "scenes/pentamino/play/play.h"
#include "ui/shell/app.h"

/* For a window with no game to resume: where the player has got to in the course. */
PentaGame penta_first_figure(const App *app);
/* For a random figure. */
int penta_fresh_seed(const PentaPlay *play, const App *app);

void penta_begin_random_figure(PentaPlay *play, const App *app);
/* The next that is not solved: after the one on the field, or else from the start of the course,
 * and then of the ladder. It passes over the steps that the ladder gives away. */
void penta_begin_next_challenge(PentaPlay *play, App *app);
