/* A tiling problem as a game to play. Each of these gives NULL, or else a sentence, translated,
 * that says why it cannot be, and then leaves the game as it was. */
#pragma once

#include "pentamino/game.h"
#include "pentamino/model/problem.h"

/* In the middle of the usual field, or of a larger one if it needs that. The game has no name. */
const char *game_from_problem(const TilingProblem *problem, PentaGame *game);
/* Replaces its pieces. Those on the field stay if the new set has them. */
const char *game_use_pieces(PentaGame *game, const PieceSet *set, bool one_sided);
/* Whether a solution could need more pieces than a game holds. */
const char *game_past_limits(const PentaGame *game);
