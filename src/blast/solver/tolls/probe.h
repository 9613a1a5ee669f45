/* The bound from runs and contacts, for the start of a map whose columns have too many states to
 * list. Each pair is searched for ever dearer ways to clear it, so more time gives a higher bound.
 */
#pragma once

#include "blast/solver/board.h"
#include "blast/solver/budget.h"

/* Start from {0}. All are by pair. */
typedef struct {
    bool started;
    int ends[POSITION_WORDS];           /* no way to clear it costs fewer */
    bool finished[POSITION_WORDS];      /* no search can raise that */
    int64_t last_steps[POSITION_WORDS]; /* of its last search */
} Probe;

/* For a board of two or more columns, with no fan and no detonator. Goes on for up to `most_steps`,
 * and returns a lower bound on the blasts. */
int probe_run(Probe *probe, const Board *board, int64_t most_steps, Budget *budget);
bool probe_is_finished(const Probe *probe, const Board *board);
