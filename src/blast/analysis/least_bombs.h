/* Whether a level can be won with the bombs that it starts with, and the least that would do. */
#pragma once

#include "blast/pack.h"
#include "blast/solver/solver.h"

enum { BLAST_BOMBS_UNKNOWN = -1 };

/* What is known so far. It holds no pointers. */
typedef struct {
    BlastGame start;
    BlastAnswer as_given;   /* with the level's own number of bombs */
    int least;              /* the least bombs known to win, or BLAST_BOMBS_UNKNOWN */
    BlastAnswer with_least; /* a win with that many */
    int too_few;            /* the most bombs proved to lose, or BLAST_BOMBS_UNKNOWN */
} BlastLeastBombs;

/* Starts from what the level's stored solution shows, with no search. */
void blast_least_bombs_start(BlastLeastBombs *known, const BlastLevel *level);
/* Adds to what is known until all is proved, the searches run out of time or `cancel` is set.
 * Calls `report` after each search. */
void blast_least_bombs_search(BlastLeastBombs *known, const atomic_bool *cancel,
                              void (*report)(void *context, const BlastLeastBombs *known),
                              void *context);
bool blast_least_bombs_is_proved(const BlastLeastBombs *known);
