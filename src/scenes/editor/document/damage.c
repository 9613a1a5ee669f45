#include "scenes/editor/document/damage.h"

#include "blast/formats/faults.h"

bool error_is_damage(int code)
{
    return code != 0 && code != BLAST_ERROR_NO_BLOCK && code != BLAST_ERROR_NO_BOMB;
}

bool level_is_damaged(const BlastLevel *level)
{
    return error_is_damage(level->fault);
}
