/* The time and steps that a search has left, shared by its threads. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/control.h"

/* Searches report to the budget after about this many steps. */
enum { STEPS_BETWEEN_CHECKS = 2048 };

typedef struct {
    const Control *control;
    double deadline;
    int64_t most_steps;
    size_t memory;
    atomic_llong steps;
    atomic_bool spent;
} Budget;

/* False once the search must end. Only thread 0 reports progress. */
bool budget_spend(Budget *budget, int64_t steps, int thread);
/* As many as are allowed and fit in memory, if each allocates `bytes`. At least 1. */
int budget_threads(const Budget *budget, size_t bytes);
