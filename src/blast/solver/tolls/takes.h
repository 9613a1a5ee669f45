/* What a single move can take from each state of one column. */
#pragma once

#include "blast/solver/bounds/column_states.h"

/* Some runs of one colour, or one bomb or detonator. */
typedef struct {
    uint16_t from; /* states */
    uint16_t to;
    uint16_t prefix; /* for a single part: the state that is left if all above it goes */
    uint16_t parts;
    uint8_t runs;      /* 0 for a bomb or a detonator */
    int32_t shape;     /* or NONE for a bomb or a detonator */
    int32_t next_like; /* the next take of that shape, or NONE */
} Take;

/* All that matters of a take to the next column. */
typedef struct {
    Cells cells;
    int32_t first_take;
    uint8_t colour;
    uint8_t runs;
} Shape;

enum { NONE = -1 };

/* Start from {0}. It numbers the states afresh, in order of size, so the first is empty and the
 * last is the start. */
typedef struct {
    int state_count;
    uint16_t *numbers;   /* by the number in ColumnStates */
    uint8_t *sizes;      /* in cells */
    int32_t *first_take; /* by state, and one more. The single parts come first, from the bottom. */
    int take_count;
    Take *takes;
    int shape_count;
    Shape *shapes;
} ColumnTakes;

/* A take may skip runs of its colour only with `any_runs`. */
void takes_build(ColumnTakes *takes, const ColumnStates *states, bool any_runs);
void takes_free(ColumnTakes *takes);
/* In bytes. The same on every machine, and no less than the truth. */
size_t takes_size(const ColumnTakes *takes);
