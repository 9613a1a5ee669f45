/* Play-testing the level in front, or watching its solution. Neither changes the map. */
#pragma once

#include "scenes/blast/board/animation.h"
#include "ui/shell/app.h"
#include "ui/store/history.h"

typedef struct {
    bool active;
    bool showing; /* the solution plays by itself */
    double next_at;
    History history;
    const char *refusal; /* why the last selection did nothing, or NULL */
    bool moving;
    double moved_at;
    BlastAnimation motion;
} Trial;

void trial_start(App *app, const char *unused);
void trial_show_solution(App *app, const char *unused);
void trial_end(App *app, const char *unused);
/* Plays the cursor's cell. */
void trial_select(App *app, const char *unused);
void trial_undo(App *app, const char *unused);
void trial_redo(App *app, const char *unused);
void trial_restart(App *app, const char *unused);
void trial_advance(App *app);
void trial_describe(const App *app, View *view);
