/* Lists the moves of a position from the left, as far as they matter, and has the network rate
 * them.
 */
#pragma once

#include "blast/solver/patterns/guesses.h"

/* A column's guess depends on its neighbours, so a move's depends on columns this far from it. */
enum { CHOICE_REACH = 2 };

typedef struct {
    uint64_t hash; /* of the position that it leads to */
    int change;    /* of the guess, with the move's own blast */
    Move move;
    uint8_t first; /* the columns that it touches */
    uint8_t last;
    int questions_end; /* while it is not yet rated; they start where those of the one before end */
} Choice;

typedef struct {
    int guess; /* for the position */
    int count;
    int best; /* once the lean is allowed for; -1 if there is no move */
    Choice all[BLAST_MAX_CELLS];
} Choices;

/* `lean` is how much worse a move looks for each column further right, in the network's units. */
void choices_list(Choices *choices, Patterns *patterns, const Board *board, const Column *position,
                  int hand, int lean);
