/* The hints of one attempt at a level. They outlast their marks on the map, and Undo, so a move
 * that follows one is help however the player came back to it. */
#pragma once

#include "blast/nudge.h"

enum { BLAST_ADVICE_KEPT = 128 };

/* Start from {0}. */
typedef struct {
    struct {
        BlastGame game;
        BlastNudge nudge;
    } given[BLAST_ADVICE_KEPT]; /* the newest take the place of the oldest */
    int count;
    bool has_moved; /* in this attempt */
} BlastAdvice;

void blast_advice_add(BlastAdvice *advice, const BlastGame *game, const BlastNudge *nudge);
bool blast_advice_is_followed(const BlastAdvice *advice, const BlastGame *game, Cell move);
/* For each new position. Coming back to the level's start after a move begins a new attempt. */
void blast_advice_follow(BlastAdvice *advice, bool is_at_start);
