/* What all parts of one search share: its limits and its progress. */
#pragma once

#include "base/control.h"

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
/* Reports only rise, unless the present step turns out longer than it looked and says so. */
void effort_take_back(Effort *effort);
