/* A level is damaged if it could not be read whole. One with no block or no bomb (errors 7 and 8)
 * is only unfinished. */
#pragma once

#include "blast/pack.h"

bool error_is_damage(int code);
bool level_is_damaged(const BlastLevel *level);
