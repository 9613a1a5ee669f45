/* The screen that shows one solution of a solid large, since the field cannot hold it. */
#pragma once

#include "ui/shell/app.h"

/* Shows the solution that is chosen on the page of solutions. */
void penta_show_solid(App *app);
/* Closes the screen if its list has gone, and lets the list rest if nothing shows it. */
void penta_solid_follow(App *app);

/* `sign` is "+" for the next solution, and "-" for the one before. */
void penta_on_step_solid(App *app, const char *sign);
bool penta_can_step_solid(const App *app, const char *sign);
