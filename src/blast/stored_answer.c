#include "blast/stored_answer.h"

bool blast_stored_answer(const BlastLevel *level, BlastAnswer *answer)
{
    BlastGame game = blast_level_start(level);
    *answer = (BlastAnswer){BLAST_SOLVED};
    for (int i = 0; i < level->solution_length; i++) {
        if (blast_play(&game, level->solution[i], NULL) != BLAST_LEGAL)
            break;
        answer->moves[answer->move_count++] = level->solution[i];
    }
    answer->blasts = game.blasts;
    return blast_state(&game) == BLAST_WON;
}
