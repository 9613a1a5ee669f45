/* Small changes that make a level harder or easier, and leave it with a win. */
#pragma once

#include "blast/analysis/level_analysis.h"

typedef enum {
    BLAST_RECOLOUR_GROUP,
    BLAST_RECOLOUR_BLOCK,
    BLAST_MOVE_BOMB, /* it trades places with a block */
    BLAST_CHANGE_HAND,
    BLAST_CHANGE_KINDS,
} BlastChangeKind;

typedef struct {
    BlastChangeKind kind;
    BlastGame start; /* the bombs in hand rise and fall with the fewest blasts */
    BlastAnswer win;
    double rating;
} BlastSuggestion;

enum { BLAST_SUGGESTIONS_EACH_WAY = 4 };

/* The changes that go furthest, of as many kinds as can be. The harder ones come first. It holds no
 * pointers. */
typedef struct {
    int difficulty; /* of the level as it is */
    int count;
    BlastSuggestion items[2 * BLAST_SUGGESTIONS_EACH_WAY];
} BlastSuggestions;

/* `known` is what is known of the level so far. Tries changes in an order drawn from the seed,
 * until all are tried or `control` says stop. */
void blast_suggest(const BlastAnalysis *known, uint64_t seed, const Control *control,
                   BlastSuggestions *suggestions);
