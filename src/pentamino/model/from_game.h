/* A game of Pentamino as a tiling problem, and back. */
#pragma once

#include "pentamino/game.h"
#include "pentamino/model/problem.h"

/* Cells keep their places on the field. The set has the allowed pentominoes, in the order of their
 * letters. Returns PENTA_NO_PIECE, or else the first piece that sticks out of the figure or lies on
 * it without being allowed. The problem leaves every such piece off its figure. */
int problem_from_game(const PentaGame *game, TilingProblem *problem);
/* The game from which `problem` was made, with the solution's pieces laid on its figure. */
PentaGame game_with_solution(const PentaGame *game, const TilingProblem *problem,
                             const Placements *solution);
