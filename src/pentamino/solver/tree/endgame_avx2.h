/* The endgame for processors that have AVX2, four options at a time. */
#pragma once

#include "pentamino/solver/tree/endgame.h"

#ifdef __x86_64__
void endgame_avx2(Endgame *endgame);
#endif
