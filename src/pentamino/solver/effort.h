/* What all parts of one search share: its limits, its progress, and sums that cannot wrap. */
#pragma once

#include <stdint.h>

#include "base/control.h"

/* A number of solutions. It stays at TALLY_TOO_LARGE once it gets there. */
typedef uint64_t Tally;
#define TALLY_TOO_LARGE ((Tally)INT64_MAX + 1)

typedef struct {
    const Control *control;
    double deadline;
    atomic_bool stopped;
    /* The stretch of the whole that the present step fills. */
    double step_start, step_length, reported;
} Effort;

void effort_start(Effort *effort, const Control *control);
/* For any thread, every millisecond or so. */
bool effort_must_stop(Effort *effort);
/* The next step takes this fraction of the whole. */
void effort_begin_step(Effort *effort, double length);
/* How far the present step is, from 0 to 1. For the caller's thread only. */
void effort_report(Effort *effort, double fraction);

static inline Tally tally_sum(Tally a, Tally b)
{
    return a >= TALLY_TOO_LARGE - b ? TALLY_TOO_LARGE : a + b;
}

static inline Tally tally_product(Tally a, Tally b)
{
    return b && a > TALLY_TOO_LARGE / b ? TALLY_TOO_LARGE : a * b;
}
