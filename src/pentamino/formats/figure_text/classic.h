/* A figure text as a game on the 27x24 field. */
#pragma once

#include "pentamino/formats/figure_text/marks.h"
#include "pentamino/game.h"
#include "pentamino/model/problem.h"

/* Centres the marks, turning them if they fit only so, and lays the pieces that are drawn.
 * `listed` holds pentominoes, or is NULL if none are named. */
PentaGame figure_game_from_marks(FigureLines *lines, const FigureMarks *marks,
                                 const PieceSet *listed);
/* False unless the problem, which starts at 0,0,0, is one that the field can hold as it lies. */
bool figure_game_from_problem(const TilingProblem *problem, PentaGame *game);
