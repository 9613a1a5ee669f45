/* How a long search is limited, watched and stopped. All zero means: one thread, to the end. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int threads;
    double seconds;            /* 0 for no limit */
    const atomic_bool *cancel; /* may be NULL */
    /* From 0 to 1. Called often, and only on the caller's thread. May be NULL. */
    void (*progress)(void *context, double fraction);
    void *context;
    bool portable; /* leave CPU-specific code unused */
    size_t memory; /* bytes for a tiling search's tables; 0 for CONTROL_DEFAULT_MEMORY */
} Control;

enum { CONTROL_DEFAULT_MEMORY = 1 << 30 };

/* On the clock of platform_now(), for a search that starts now. INFINITY if there is no limit. */
double control_deadline(const Control *control);
bool control_says_stop(const Control *control, double deadline);
/* An estimate from the progress so far. INFINITY while there is too little to go by. */
double control_seconds_left(double seconds_spent, double fraction);
/* Whether code that needs BMI1, BMI2 and POPCNT may run, and is the faster for it. */
bool control_allows_bmi2(const Control *control);
