/* How a long search is limited, watched and stopped. All zero means: one thread, to the end. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* For checking one way of counting tilings against another. */
typedef enum { TILING_ANY_METHOD, TILING_BY_TREE, TILING_BY_FRONTIERS } TilingMethod;

typedef struct {
    int threads;
    double seconds;            /* 0 for no limit */
    const atomic_bool *cancel; /* may be NULL */
    /* From 0 to 1. Called often, and only on the caller's thread. May be NULL. */
    void (*progress)(void *context, double fraction);
    void *context;
    bool portable;  /* leave CPU-specific code unused */
    bool no_avx512; /* leave only that unused */
    size_t memory;  /* bytes for a tiling search's tables; 0 for CONTROL_DEFAULT_MEMORY */
    TilingMethod tiling_method;
} Control;

enum { CONTROL_DEFAULT_MEMORY = 1 << 30 };

/* On the clock of platform_now(), for a search that starts now. INFINITY if there is no limit. */
double control_deadline(const Control *control);
bool control_says_stop(const Control *control, double deadline);
/* An estimate from the progress so far. INFINITY while there is too little to go by. */
double control_seconds_left(double seconds_spent, double fraction);
/* Whether code that needs BMI1, BMI2 and POPCNT may run, and is the faster for it. */
bool control_allows_bmi2(const Control *control);
/* The same for code that is compiled for each of these targets. */
bool control_allows_avx2(const Control *control);
bool control_allows_avx512(const Control *control);

#define CONTROL_AVX2_TARGET "bmi,bmi2,popcnt,avx2"
#define CONTROL_AVX512_TARGET                                                                      \
    "bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,avx512bitalg,avx512vpopcntdq,"  \
    "gfni"
