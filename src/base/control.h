/* How a long search is limited, watched and stopped. All zero means: one thread, to the end. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    int threads;
    double seconds;            /* 0 for no limit */
    const atomic_bool *cancel; /* may be NULL */
    /* From 0 to 1. Called often, and only on the caller's thread. May be NULL. */
    void (*progress)(void *context, double fraction);
    void *context;
    bool portable; /* leave CPU-specific code unused */
} Control;

/* On the clock of platform_now(), for a search that starts now. INFINITY if there is no limit. */
double control_deadline(const Control *control);
bool control_says_stop(const Control *control, double deadline);
/* Whether code that needs BMI1, BMI2 and POPCNT may run, and is the faster for it. */
bool control_allows_bmi2(const Control *control);
