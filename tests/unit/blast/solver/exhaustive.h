/* The reference for the solver. It tries every cell of every position with blast_play(), prunes
 * nothing, and compares whole positions, never hashes. */
#pragma once

#include "blast/solver/solver.h"

enum { NO_WIN = 10000 };

typedef struct {
    BlastGame game;
    int fewest; /* further blasts, or NO_WIN */
    int next;   /* in its chain, counted from 1 */
} Reached;

/* Start from {0}. */
typedef struct {
    Reached *positions;
    int count;
    size_t capacity;
    int *chains;
} Exhaustive;

/* Adds all that can be reached from the game. */
int exhaustive_search(Exhaustive *all, const BlastGame *game);
void exhaustive_free(Exhaustive *all);
int fewest_blasts(const BlastGame *game);

/* Fails the test, and shows the game, unless `holds`. */
#define assert_for(game, holds) check_for(game, holds, #holds)
void check_for(const BlastGame *game, bool holds, const char *claim);

/* For a search that may have been stopped: nothing that it claims is false. */
void assert_truthful(const BlastGame *game, const BlastAnswer *answer, int fewest);
/* The answer is also complete, with its proof. */
void assert_decided(const BlastGame *game, const BlastAnswer *answer, int fewest);
void assert_wins(const BlastGame *game, const BlastAnswer *answer);
