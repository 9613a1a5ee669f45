/* Filling cells in their order, all that matters of the past is a frontier: which of the next few
 * cells are filled already, and how many of each kind are used. A move lays a piece on its first
 * empty cell. */
#pragma once

#include "base/bits.h"
#include "pentamino/solver/setup/cover.h"

/* The low bits are the window: the cells from the first empty one on. Above them each limited kind
 * has a field, which is all ones when its copies are used up. A field of several bits has a guard
 * bit over it, which is set if too many are used. */
typedef uint64_t Frontier;

enum { FRONTIER_NIBBLES = 16, MOST_DISTANCES = 12 };

/* Up to 64 moves at one cell. */
typedef struct {
    uint64_t allowed[FRONTIER_NIBBLES][16]; /* by each four bits of the frontier */
    Frontier adds[64];
} MoveGroup;

typedef struct {
    const Cover *cover;
    Frontier window, guards, start;
    Frontier unit[SUPPLY_MAX_KINDS];  /* the lowest bit of each field, or 0 */
    Frontier field[SUPPLY_MAX_KINDS]; /* without its guard */
    Frontier *due;     /* for each cell and the end: fields that must be full by then */
    int *first_option; /* for each cell and the end */
    /* A walled-in cell needs a piece of one cell, or a hole. */
    bool minds_pockets;
    int single_kind; /* the limited kind that has one cell, or -1 */
} Moves;

/* What can be done at one cell. */
typedef struct {
    MoveGroup *groups;
    int group_count;
    /* The window's cells that have a neighbour at each of some distances further on. */
    int distances[MOST_DISTANCES];
    uint64_t has_neighbour[MOST_DISTANCES];
    int distance_count;
    uint64_t watched; /* those whose neighbours are all accounted for */
} CellMoves;

/* False if the cover's frontiers do not fit a word. There is nothing to free then. */
bool moves_build(Moves *moves, const Cover *cover);
void moves_free(Moves *moves);
/* The caller frees its groups. */
CellMoves moves_at(const Moves *moves, int cell);

static inline uint64_t moves_that_fit(const MoveGroup *group, Frontier frontier)
{
    uint64_t fit = UINT64_MAX;
    for (int i = 0; i < FRONTIER_NIBBLES; i++)
        fit &= group->allowed[i][frontier >> 4 * i & 15];
    return fit;
}

/* Whether it walls in more single cells than there are pieces for. The window is still `at`'s. */
static inline bool has_too_many_pockets(const Moves *moves, const CellMoves *at, Frontier frontier)
{
    uint64_t empty = ~(frontier & moves->window);
    uint64_t pockets = empty & at->watched;
    for (int i = 0; i < at->distance_count; i++) {
        uint64_t pairs = empty & empty >> at->distances[i] & at->has_neighbour[i];
        pockets &= ~(pairs | pairs << at->distances[i]);
    }
    if (moves->single_kind < 0)
        return pockets != 0;
    return (Frontier)count_bits(pockets) > (~frontier & moves->field[moves->single_kind]) >>
           lowest_bit(moves->unit[moves->single_kind]);
}
