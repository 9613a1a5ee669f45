/* One change to a pack. It holds only the levels that it changes, so its cost does not grow with
 * the pack. Levels count from 0. */
#pragma once

#include "blast/pack.h"
#include "ui/store/key_values.h"

/* A move takes the level at `at` to place `to`. An exchange takes `span` levels out of the pack,
 * from `at` on, and puts `levels` in their place: that adds, changes or deletes levels. A step
 * that is about the credits gives the pack those of `levels`. */
typedef struct {
    bool is_move;
    int at;
    int to;
    int span;
    BlastPack levels;
    /* A move's level trades chapter names with the level after it: where it was, and where it
     * lands. */
    bool trades_before;
    bool trades_after;
    bool is_credits;
} UndoStep;

/* Whether the step can be applied to a pack of `*count` levels. If so, sets the count after it. */
bool undo_step_fits(const UndoStep *step, int *count);

void undo_step_write(const UndoStep *step, KeyValues *values);
/* Reads from line `*line` on, and moves that past what it read. False if it is damaged. The caller
 * frees the step's levels whatever the result. */
bool undo_step_read(UndoStep *step, const KeyValues *values, size_t *line);
