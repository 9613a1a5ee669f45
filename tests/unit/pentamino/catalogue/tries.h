/* How hard a figure is for a person: the pieces that a careful player can expect to put down before
 * it is filled. docs/pentamino-library.md describes that player. */
#pragma once

#include "pentamino/game.h"

/* For a bare, classic figure of at most 60 cells. INFINITY if it has no solution. */
double expected_tries(const PentaGame *game);
