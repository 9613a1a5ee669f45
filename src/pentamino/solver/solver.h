/* Finds and counts the ways to finish any figure. docs/pentamino-solver.md has the method.
 *
 * Pieces that lie on the figure stay where they are. Those in the tray or parked may be used, if
 * the game allows them. */
#pragma once

#include "base/control.h"
#include "pentamino/game.h"
#include "pentamino/solver/outcome.h"

/* Gets the game with its figure filled. A parked piece has moved if the solution uses it. Return
 * false to stop. */
typedef bool (*PentaVisitor)(void *context, const PentaGame *solved);

PentaCount penta_count(const PentaGame *game, const Control *control);
/* Visits every solution, or one for each that `distinct` counts. It uses one thread, and the order
 * is the same on every run and machine. */
PentaCount penta_list(const PentaGame *game, bool distinct, PentaVisitor visit, void *context,
                      const Control *control);
/* The first solution in that order. There is one if the result's total is not 0. */
PentaCount penta_solve(const PentaGame *game, PentaGame *solved, const Control *control);
