/* Figures that are begun without the gallery. */
#pragma once

#include "scenes/pentamino/play/play.h"
#include "ui/shell/app.h"

/* What a new player sees. */
PentaGame penta_first_figure(void);
/* For a random figure. */
int penta_fresh_seed(const PentaPlay *play, const App *app);

void penta_begin_daily_figure(PentaPlay *play);
void penta_begin_random_figure(PentaPlay *play, const App *app);
/* The next challenge that is not solved: after the one on the field, or else from the start. */
void penta_climb_ladder(PentaPlay *play, App *app);
/* A beginner faces the first figure, with all twelve pieces. */
bool penta_needs_ladder(const PentaPlay *play, const App *app);
