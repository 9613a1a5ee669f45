/* Seeded levels. Each draws its own mix of elements, so that every subset of them turns up. */
#pragma once

#include "base/random.h"
#include "blast/rules.h"

/* Of any small shape, from one row to one column 19 high, with at most `most_things` to remove. */
BlastGame small_level(Random *random, int most_things);
BlastGame mixed_level(Random *random, int width, int height);
/* Nothing but blocks, with 99 bombs in hand. */
BlastGame full_level(Random *random, int width, int height, int colours);
