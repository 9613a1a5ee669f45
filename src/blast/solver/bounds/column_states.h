/* Everything that one column can become, when no fan can bring it new blocks. */
#pragma once

#include "blast/solver/board.h"

enum { MOST_PARTS = 14, MOST_COLUMN_STATES = 4096, NO_STATE = UINT16_MAX };

/* A part is what moves remove whole: a run of one colour, a bomb or a detonator. They are numbered
 * from the bottom, and sets of them are bits. */
typedef struct {
    Column column;
    uint16_t parts_of[BLAST_COLOURS];
    uint16_t devices;
    uint8_t part_at[BLAST_MAX_HEIGHT];
    uint32_t outcomes; /* where its entries start in `after` */
} ColumnState;

/* Start from {0}. A state comes after all that it can become. */
typedef struct {
    ColumnState *states;
    int count;
    size_t capacity;
    uint16_t *after; /* the state without each set of parts */
    size_t after_count;
    size_t after_capacity;
    uint16_t *slots; /* a hash table of states */
} ColumnStates;

/* False if there are too many. Free them either way. */
bool column_states_build(ColumnStates *states, Column start, Cells fixed);
void column_states_free(ColumnStates *states);

enum { COLUMN_SLOT_BITS = 13 };

/* The slot that holds the column's state, or NO_STATE if it has none. */
static inline uint16_t *column_states_slot(const ColumnStates *states, Column column)
{
    uint64_t slot = column * 0x9e3779b97f4a7c15U >> (64 - COLUMN_SLOT_BITS);
    while (states->slots[slot] != NO_STATE && states->states[states->slots[slot]].column != column)
        slot = (slot + 1) % bit(COLUMN_SLOT_BITS);
    return &states->slots[slot];
}
