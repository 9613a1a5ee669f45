/* What the network learns from: its own play on random maps. */
#pragma once

#include "base/random.h"
#include "blast/solver/patterns/likely_moves.h"

typedef struct {
    Column columns[POSITION_WORDS];
} Position;

/* How many more blasts the first position takes than the second. */
typedef struct {
    int width;
    int palette;
    Cells fixed[POSITION_WORDS];
    Position positions[2];
    bool is_whole; /* the second is the empty map, and not a rival of the first */
    float difference;
} Example;

enum { MOST_EXAMPLES_A_GAME = BLAST_MAX_CELLS * MOST_LIKELY_MOVES };

/* Plays one random map. Returns how many examples it wrote. */
int examples_from_game(Random *random, const NetworkWeights *weights, Example *examples);
