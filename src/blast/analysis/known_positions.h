/* What is known about the positions of one level: which can be won, how, and which cannot. */
#pragma once

#include "blast/pack.h"
#include "blast/solver/solver.h"

enum { BLAST_POSITIONS_KEPT = 128 };

typedef enum { BLAST_NOT_SEARCHED, BLAST_SEARCHED_BRIEFLY, BLAST_SEARCHED_LONG } BlastEffort;

typedef struct {
    BlastGame game;
    BlastAnswer answer; /* its moves are the plan */
    BlastEffort effort;
    bool plan_is_fixed; /* the player has seen this plan, so no better one replaces it */
    uint64_t last_used;
} BlastKnownPosition;

/* Start from {0}. */
typedef struct {
    BlastKnownPosition items[BLAST_POSITIONS_KEPT]; /* the first is the level's start */
    int count;
    uint64_t uses;
    int fewest_blasts; /* of any win that is known, from the start; 0 if there is none */
} BlastKnownPositions;

/* For another level than before, forgets everything and takes in its stored solution if it wins. */
void blast_known_set_level(BlastKnownPositions *known, const BlastLevel *level);
const BlastKnownPosition *blast_known_level_start(const BlastKnownPositions *known);
/* NULL if it is not kept. */
const BlastKnownPosition *blast_known_find(const BlastKnownPositions *known, const BlastGame *game);
/* Finds the position, or adds it in place of the one that has gone unused for longest. */
const BlastKnownPosition *blast_known_visit(BlastKnownPositions *known, const BlastGame *game);

/* Keeps whatever is better than what was known. */
void blast_known_learn(BlastKnownPositions *known, const BlastGame *game,
                       const BlastAnswer *answer);
/* `after` is one move on from `before`. It inherits a loss, or the rest of a plan that it follows.
 */
void blast_known_inherit(BlastKnownPositions *known, const BlastGame *before,
                         const BlastGame *after);
void blast_known_set_effort(BlastKnownPositions *known, const BlastGame *game, BlastEffort effort);
void blast_known_fix_plan(BlastKnownPositions *known, const BlastGame *game);

/* False once a brief search would add nothing. */
bool blast_known_wants_search(const BlastKnownPosition *position);
