#include "scenes/editor/document/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "blast/formats/faults.h"

enum { FIRST_BOMBS = 3 };

BlastLevel level_blank(int width, int height)
{
    return (BlastLevel){.map = {(uint8_t)width, (uint8_t)height},
                        .bombs = FIRST_BOMBS,
                        .fault = BLAST_ERROR_NO_BLOCK};
}

BlastLevel level_copy(const BlastLevel *level)
{
    BlastLevel copy = *level;
    copy.title = level->title && *level->title ? copy_string(level->title) : NULL;
    copy.solution = NULL;
    level_set_solution(&copy, level->solution, level->solution_length);
    return copy;
}

bool error_is_damage(int code)
{
    return code != 0 && code != BLAST_ERROR_NO_BLOCK && code != BLAST_ERROR_NO_BOMB;
}

bool level_is_damaged(const BlastLevel *level)
{
    return error_is_damage(level->fault);
}

int level_solution_blasts(const BlastLevel *level)
{
    BlastGame game = blast_level_start(level);
    for (int i = 0; i < level->solution_length; i++)
        if (blast_play(&game, level->solution[i], NULL) != BLAST_LEGAL)
            return 0;
    return blast_state(&game) == BLAST_WON ? game.blasts : 0;
}

void level_set_solution(BlastLevel *level, const Cell *moves, int count)
{
    free(level->solution);
    level->solution = NULL;
    level->solution_length = count;
    if (count > 0)
        level->solution =
            memcpy(allocate((size_t)count, sizeof *moves), moves, (size_t)count * sizeof *moves);
}
