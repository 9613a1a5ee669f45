/* The distinct solutions that the player has found unaided. */
#pragma once

#include "pentamino/game.h"
#include "ui/shell/app.h"

/* About the solution on the field, if the player's own move has just completed it. */
typedef struct {
    bool credited;
    bool is_new;
    uint64_t solution;
    int64_t distinct; /* the figure's solutions; 0 until they are counted */
} PentaFound;

/* Both are stored, and are the same wherever the figure lies and however it is turned or mirrored.
 * The first is of the figure and the pieces that it allows. */
uint64_t penta_figure_key(const PentaGame *game);
uint64_t penta_solution_key(const PentaGame *solved);

int penta_found_count(const App *app, const PentaGame *game);
bool penta_found_includes(const App *app, const PentaGame *solved);

/* Call when a move has solved the figure. */
void penta_found_credit(App *app);
/* Call after every change. */
void penta_found_follow(App *app);
/* Adds the score to the view's banner, or to its note if the banner has no room. */
void penta_found_describe(const App *app, View *view);
