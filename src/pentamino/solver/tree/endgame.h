/* The bottom of the search tree, where nearly all its nodes are. Once 64 items or fewer are left,
 * an option is one word with a bit for each of its items, and a node is a list of such words. */
#pragma once

#include "pentamino/solver/capped_count.h"
#include "pentamino/solver/effort.h"

enum { ENDGAME_ITEMS = 64, ENDGAME_PADDING = 32 /* words that a kernel may touch past a list */ };

typedef struct {
    /* The options, with room behind them for a list as long for each item, and their padding. */
    uint64_t *options;
    int option_count;
    uint64_t open;   /* the items that must be covered */
    uint64_t plenty; /* the kinds with more than one copy left */
    int16_t left[ENDGAME_ITEMS];

    Effort *effort;
    CappedCount enough; /* it may stop once it has found this many */
    CappedCount found;
    uint64_t nodes;
    bool done;
} Endgame;

/* The first place from there on that starts a cache line. */
static inline uint64_t *endgame_aligned(uint64_t *words)
{
    return words + -(uintptr_t)words % 64 / sizeof *words;
}

/* Adds the number of solutions to `found`. */
typedef void (*EndgameKernel)(Endgame *endgame);
