/* The strategy that seeds and the measures of levels depend on. Neither its turns nor the steps
 * that they count may ever change. */
#pragma once

#include "blast/solver/strategy/solver_state.h"

/* One beam or one full search. */
void classic_take_turn(Solver *solver);
void classic_solve(Solver *solver);
