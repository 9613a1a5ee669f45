/* A game of Pentamino as a tiling problem, and back. */
#pragma once

#include "pentamino/game.h"
#include "pentamino/model/problem.h"

/* The kinds that the game allows. */
void piece_set_from_game(const PentaGame *game, PieceSet *set);
/* Cells keep their places on the field. The set has the allowed kinds, in the order of their
 * shapes. Returns PENTA_NO_PIECE, or else the first piece that sticks out of the figure or lies on
 * it without being allowed. The problem leaves every such piece off its figure. */
int problem_from_game(const PentaGame *game, TilingProblem *problem);
/* Lays one placement on a game that has the problem's pieces, and its 0,0 at `origin`. */
bool game_lay_placement(PentaGame *game, const TilingProblem *problem, const Placements *placements,
                        int placement, Cell origin);
/* The game from which `problem` was made, with the solution's pieces laid on its figure. */
PentaGame game_with_solution(const PentaGame *game, const TilingProblem *problem,
                             const Placements *solution);
