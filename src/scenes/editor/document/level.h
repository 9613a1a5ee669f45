/* What the editor asks of one level. */
#pragma once

#include "blast/pack.h"

BlastLevel level_blank(int width, int height);
/* The copy owns its title and solution. */
BlastLevel level_copy(const BlastLevel *level);
/* It was not read whole. Errors 7 and 8 are not damage. */
bool level_is_damaged(const BlastLevel *level);
bool error_is_damage(int code);
/* The blasts that the stored solution takes, or 0 if there is none or it does not win. */
int level_solution_blasts(const BlastLevel *level);
void level_set_solution(BlastLevel *level, const Cell *moves, int count);
