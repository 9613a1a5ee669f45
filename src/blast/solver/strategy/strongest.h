/* The default strategy. To the classic turns it adds beams that are led by the network, and bounds
 * from runs and contacts. */
#pragma once

#include "blast/solver/strategy/solver_state.h"

void strongest_solve(Solver *solver);
