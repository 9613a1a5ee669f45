#include "blast/solver/bounds/column_states.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Keeps the building of one column to a few milliseconds. */
enum { MOST_OUTCOMES = 1 << 18 };

/* Returns how many parts there are; their cells go to `parts`. */
static int split(ColumnState *state, Cells parts[BLAST_MAX_HEIGHT])
{
    int count = 0;
    for (Cells left = cells_occupied(state->column); left && count <= MOST_PARTS; count++) {
        int packed = (int)(state->column >> lowest_bit(left) & CELL_MASK);
        parts[count] = whole_runs(left & -left, cells_joined_up(state->column));
        left ^= parts[count];
        *(blast_is_block(packed) ? &state->parts_of[packed - 1] : &state->devices) |=
            (uint16_t)bit(count);
        for (Cells cells = parts[count]; cells; cells &= cells - 1)
            state->part_at[lowest_bit(cells) / CELL_BITS] = (uint8_t)count;
    }
    return count;
}

static int add_state(ColumnStates *states, Column column, Cells fixed)
{
    int known = *column_states_slot(states, column);
    if (known != NO_STATE)
        return known;
    ColumnState state = {.column = column, .outcomes = (uint32_t)states->after_count};
    Cells parts[BLAST_MAX_HEIGHT];
    int part_count = split(&state, parts);
    states->after_count += (size_t)bit(part_count);
    if (part_count > MOST_PARTS || states->after_count > MOST_OUTCOMES)
        return NO_STATE;
    states->after =
        grow(states->after, &states->after_capacity, states->after_count, sizeof *states->after);
    Cells removed = 0;
    for (uint64_t i = 1; i < bit(part_count); i++) {
        /* In Gray code order, each set differs from the last by one part. */
        removed ^= parts[lowest_bit(i)];
        int next = add_state(states, column_without(column, removed, fixed), fixed);
        if (next == NO_STATE)
            return NO_STATE;
        states->after[state.outcomes + (i ^ i >> 1)] = (uint16_t)next;
    }
    if (states->count == MOST_COLUMN_STATES)
        return NO_STATE;
    states->states =
        grow(states->states, &states->capacity, (size_t)states->count + 1, sizeof state);
    states->states[states->count] = state;
    states->after[state.outcomes] = (uint16_t)states->count;
    *column_states_slot(states, column) = (uint16_t)states->count;
    return states->count++;
}

bool column_states_build(ColumnStates *states, Column start, Cells fixed)
{
    size_t size = sizeof *states->slots << COLUMN_SLOT_BITS;
    states->slots = memset(allocate(1, size), 0xff, size);
    return add_state(states, start, fixed) != NO_STATE;
}

void column_states_free(ColumnStates *states)
{
    free(states->states);
    free(states->after);
    free(states->slots);
    *states = (ColumnStates){0};
}
