/* The endgame for processors that have AVX-512, eight options at a time. */
#pragma once

#include "pentamino/solver/tree/endgame.h"

#ifdef __x86_64__
void endgame_avx512(Endgame *endgame);
#endif
