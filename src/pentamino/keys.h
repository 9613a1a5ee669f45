/* Numbers that name a figure or a solution, wherever it lies and however it is turned or mirrored.
 * Players' progress is stored under them, so they must never change. */
#pragma once

#include "pentamino/game.h"

/* Of the figure, the pieces that it allows, and its rules. */
uint64_t penta_figure_key(const PentaGame *game);
uint64_t penta_solution_key(const PentaGame *solved);
