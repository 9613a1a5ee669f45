/* The running count: of ways to finish while playing, and of ways to fill while drawing. */
#pragma once

#include "base/platform.h"
#include "pentamino/solver/solver.h"
#include "ui/shell/app.h"

typedef struct {
    bool shown;
    PentaGame asked;
    double asked_at;
    bool fresh;       /* `count` is of `asked`, not of the position before */
    PentaCount count; /* not complete until there has been an answer */
} PentaWays;

/* A job's work: given a PentaGame, it replies with a PentaCount. */
void penta_ways_count(PlatformJob *job, const void *game, size_t size);
/* The switch, as an action. */
void penta_ways_toggle(App *app, const char *unused);
bool penta_ways_switched_on(const App *app);
/* Call after every change. */
void penta_ways_follow(App *app);
/* Fills in the view's note. */
void penta_ways_describe(const App *app, View *view);
