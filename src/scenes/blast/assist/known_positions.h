/* What is known about the positions of one level: which can be won, how, and which cannot. */
#pragma once

#include "blast/pack.h"
#include "blast/solver/solver.h"
#include "ui/store/history.h"

enum { BLAST_OUTLOOKS_KEPT = 128 };

typedef enum { BLAST_NOT_SEARCHED, BLAST_SEARCHED_BRIEFLY, BLAST_SEARCHED_LONG } BlastEffort;

typedef struct {
    BlastGame game;
    BlastAnswer answer; /* its moves are the plan */
    BlastEffort effort;
    bool promised; /* the player has seen this plan, so it stays as it is */
    uint64_t last_used;
} BlastOutlook;

typedef struct {
    BlastOutlook items[BLAST_OUTLOOKS_KEPT]; /* the first is the level's start */
    int count;
    uint64_t uses;
    int fewest_blasts; /* of any win that is known, from the start; 0 if there is none */
} BlastOutlooks;

/* Forgets everything, and takes in the level's stored solution if it wins. */
void blast_outlooks_start(BlastOutlooks *known, const BlastLevel *level);
/* Finds or adds the position, in place of the one that has gone unused for longest. */
BlastOutlook *blast_outlook_of(BlastOutlooks *known, const BlastGame *game);
/* The same for the present position, which inherits what the one before it implies. */
BlastOutlook *blast_outlook_now(BlastOutlooks *known, const History *history);
/* Keeps whatever is better than what was known. */
void blast_outlook_learn(BlastOutlooks *known, const BlastGame *game, const BlastAnswer *answer);
/* False once a brief search would add nothing. */
bool blast_outlook_wants_search(const BlastOutlook *outlook);

typedef struct {
    int steps; /* undos to the last position that is known to be winnable; 0 if there is none */
    bool has_gap;
    BlastGame gap; /* the latest position since that one that has not been searched */
} BlastWayBack;

/* Looks no further back than the last restart. */
BlastWayBack blast_way_back(const BlastOutlooks *known, const History *history);
