/* The endgame for any processor. */
#pragma once

#include "pentamino/solver/tree/endgame.h"

void endgame_portable(Endgame *endgame);
