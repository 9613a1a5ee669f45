/* The player's score: how many of a figure's distinct solutions they have reached without help. */
#pragma once

#include "scenes/pentamino/play/timeline.h"
#include "ui/shell/job.h"

/* About the solution on the field, if the player's own move has just completed it. */
typedef struct {
    const JobKind *job; /* counts the figure's solutions */
    bool credited;
    bool is_new;
    uint64_t solution; /* penta_solution_key() */
    int64_t distinct;  /* the figure's solutions; 0 until they are counted */
} PentaScore;

int penta_score_count(const NumberStore *progress, const PentaGame *game);
bool penta_score_includes(const NumberStore *progress, const PentaGame *solved);

/* `job` does penta_count_work(), and its reply comes to penta_score_receive(). */
void penta_score_start(PentaScore *score, const JobKind *job);
void penta_score_receive(PentaScore *score, JobReply reply);
void penta_score_credit(PentaScore *score, App *app, const PentaGame *solved);
/* Stops speaking of the solution once it has left the field. */
void penta_score_follow(PentaScore *score, App *app, const PentaTimeline *timeline);
/* Adds the score to the view's banner, or to its note if the banner has no room. */
void penta_score_describe(const PentaScore *score, const App *app, const PentaGame *game,
                          View *view);
