#include "scenes/blast/assist/advice.h"

void blast_advice_add(BlastAdvice *advice, const BlastGame *game, const BlastNudge *nudge)
{
    int place = advice->count++ % BLAST_ADVICE_KEPT;
    advice->given[place].game = *game;
    advice->given[place].nudge = *nudge;
}

bool blast_advice_is_followed(const BlastAdvice *advice, const BlastGame *game, Cell move)
{
    for (int i = 0; i < min_int(advice->count, BLAST_ADVICE_KEPT); i++)
        if (blast_games_equal(&advice->given[i].game, game) &&
            blast_nudge_is_followed(&advice->given[i].nudge, game, move))
            return true;
    return false;
}

void blast_advice_follow(BlastAdvice *advice, bool is_at_start)
{
    if (is_at_start && advice->has_moved)
        advice->count = 0;
    advice->has_moved = !is_at_start;
}
