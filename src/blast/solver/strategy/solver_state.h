/* One search for the fewest blasts, and the turns of which strategies make it up: ever wider beams,
 * which find wins, and ever deeper full searches, which raise the lower bound, until the two meet.
 */
#pragma once

#include "blast/solver/expand.h"
#include "blast/solver/patterns/likely_moves.h"
#include "blast/solver/search/attempt.h"
#include "blast/solver/solver.h"

/* Easy levels are done before anything that must be prepared would pay. */
enum { STEPS_FOR_EASY_LEVELS = 20000 };

/* A beam is this many times as wide as the one before, unless it is the last. */
enum { BEAM_GROWTH = 4 };

/* Beams that rank positions alike. Start from {0}. */
typedef struct {
    Patterns *patterns; /* NULL for those that follow every move */
    int width;          /* of the last */
    bool leaps;         /* to the last beam sooner, since nothing else needs the time */
    double last_steps;
    double steps;        /* of all */
    double step_seconds; /* lately; 0 until there is enough to tell by */
} Beams;

typedef struct {
    const BlastGame *game;
    const BlastSearch *search;
    BlastAnswer *answer;
    SearchSpace space;
    Budget budget;
    Attempt attempt;

    Beams beams;
    double full_steps;      /* of all full searches */
    double last_full_steps; /* of the last that finished */
    double next_full_steps; /* a forecast */
    double growth;          /* from one full search to the next */
} Solver;

/* The most blasts that are still of interest. */
int solver_limit(const Solver *solver);
bool solver_is_done(const Solver *solver);
void solver_raise_bound(Solver *solver, int bound);
/* For the start, and whenever the search space gets better bounds. */
void solver_take_new_bounds(Solver *solver);
/* At the pace of those beams. */
double solver_steps_left(const Solver *solver, const Beams *beams);

/* When there is time for no more than this many beams like the latest, the next is the last. */
int solver_longest_leap(const Beams *beams);
/* A beam that runs out of time finds nothing, so the last gets the width that there is time for, or
 * more if it can narrow. 0 if it would be no wider than the one before. */
int solver_next_width(const Solver *solver, const Beams *beams);
void solver_run_beam(Solver *solver, Beams *beams, int width);
/* Looks for a win with as many blasts as the lower bound. */
void solver_run_full_search(Solver *solver, double most_steps);
/* The steps from here to a proof, if the best win so far is the best there is. */
double solver_proof_forecast(const Solver *solver);
