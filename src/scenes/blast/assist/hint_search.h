/* The solver at the player's side: hints, Show Solution, and the warning that a game is lost. */
#pragma once

#include "scenes/blast/assist/known_positions.h"
#include "ui/shell/app.h"

typedef enum { BLAST_WISH_NONE, BLAST_WISH_HINT, BLAST_WISH_SOLUTION } BlastWish;

/* All about one position. It starts afresh whenever that changes. */
typedef struct {
    bool active; /* the map is on show */
    BlastGame position;
    size_t step; /* in the history */
    double reached_at;
    bool resting; /* no more searches unless the player asks */

    BlastWish wish; /* not yet granted */
    double wished_at;
    bool asked;

    bool hinting; /* `hint` is marked on the map */
    Cell hint;
    int moves_left; /* of the plan, with the hint */
    bool showing;   /* the hint plays itself at `play_at` */
    double play_at;

    bool lost; /* proved */
    BlastWayBack way_back;

    BlastGame sought; /* what the search is about */
    BlastEffort effort;
} BlastAid;

/* Call after anything that may have changed the position, the screen or the time. */
void blast_aid_follow(App *app);

void blast_aid_hint(App *app, const char *unused);
void blast_aid_show_solution(App *app, const char *unused);
/* True while the player waits for an answer or watches a solution. */
bool blast_aid_is_busy(const App *app);
void blast_aid_stop(App *app, const char *unused);
bool blast_aid_is_searching(const App *app);
/* How much of the longest wait for an answer has gone, from 0 to 1. */
double blast_aid_progress(const App *app);

bool blast_aid_warns(const App *app);
void blast_aid_toggle_warning(App *app, const char *unused);
/* The position is proved lost, and the player wants to know. */
bool blast_aid_says_lost(const App *app);
bool blast_aid_can_go_back(const App *app);
void blast_aid_go_back(App *app, const char *unused);
