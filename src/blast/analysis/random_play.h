/* The exact chance that a player wins who picks evenly among the legal moves. */
#pragma once

#include "blast/rules.h"

/* False if the level has more than `most_positions`. The chance is 1 only if no game is lost. */
bool blast_exact_random_wins(const BlastGame *game, int most_positions, double *chance);
