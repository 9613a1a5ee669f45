/* What the solver knows about the level in front, kept up to date in the background. */
#pragma once

#include "blast/solver/solver.h"
#include "ui/shell/app.h"

enum { NO_HAND = -1 };

/* A hand is the number of bombs that a level starts with. It holds no pointers. */
typedef struct {
    BlastGame game;
    BlastAnswer own;     /* with the level's hand */
    int least;           /* the smallest hand known to win, or NO_HAND */
    BlastAnswer thrifty; /* wins with that hand */
    int too_few;         /* the largest hand proved to lose, or NO_HAND */
} Verdict;

/* Starts again if the level has changed. Call it whenever time moves on. */
void verdict_follow(App *app);
/* Whether the least hand differs from the level's, or may yet turn out to. */
bool verdict_may_change_hand(const App *app);
/* A sentence or two. */
void verdict_describe(const App *app, View *view);
