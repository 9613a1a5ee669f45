/* The running count of solutions: of the position while playing, and of the bare figure in Select
 * mode. */
#pragma once

#include "pentamino/solver/solver.h"
#include "ui/shell/job.h"

typedef struct {
    const JobKind *job;
    bool shown;
    PentaGame asked;
    double asked_at;
    bool fresh; /* `count` is of `asked`, not of the position before */
    bool answered;
    PentaCount count;
} PentaCounter;

/* For any of the scene's searches. */
Control penta_job_control(PlatformJob *job);

/* `job` is made of the next two functions. */
void penta_counter_start(PentaCounter *counter, const JobKind *job);
/* Given a PentaGame, it replies with a PentaCount. One that would take long is not complete, and a
 * better one may follow. */
void penta_count_work(PlatformJob *job, const void *game, size_t size);
void penta_counter_receive(PentaCounter *counter, JobReply reply);

/* The player's switch. Draw mode counts without it. */
bool penta_counter_is_on(const NumberStore *settings);
void penta_counter_toggle(NumberStore *settings);

void penta_counter_follow(PentaCounter *counter, App *app, const PentaGame *game);
/* Fills in the view's note. */
void penta_counter_describe(const PentaCounter *counter, const App *app, bool solved, View *view);
