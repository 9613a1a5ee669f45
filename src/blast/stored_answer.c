#include "blast/stored_answer.h"

bool blast_stored_answer(const BlastLevel *level, BlastAnswer *answer)
{
    *answer = (BlastAnswer){BLAST_SOLVED};
    answer->blasts = blast_level_solution_blasts(level);
    if (answer->blasts == 0)
        return false;
    for (int i = 0; i < level->solution_length; i++)
        answer->moves[answer->move_count++] = level->solution[i];
    return true;
}
