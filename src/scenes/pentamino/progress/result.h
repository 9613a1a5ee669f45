/* Whether the game in play counts, and what a finished one earns. */
#pragma once

#include "scenes/pentamino/play/timeline.h"
#include "scenes/pentamino/progress/days.h"

typedef enum { PENTA_COUNTS, PENTA_HELPED, PENTA_HEAD_START } PentaStake;

typedef struct {
    PentaStake stake;
    PentaDay day; /* that is solved on the field, if any */
    bool known;
    unsigned revision; /* the timeline's */
} PentaResult;

void penta_result_follow(PentaResult *result, const PentaTimeline *timeline);
/* A move has just solved the figure: keeps its best time, and its day's result. */
void penta_result_record(const PentaResult *result, App *app, const PentaTimeline *timeline);

/* Marks a game that will not count, among the view's stats. */
void penta_result_add_stat(const PentaResult *result, View *view);
/* These two are for a solved figure. The reason is "" if it counts. */
const char *penta_result_status(const PentaResult *result);
const char *penta_result_reason(const PentaResult *result);
/* Sets the heading, the tone and the buttons, and the body too if it is to be `in_full`. */
void penta_result_describe(const PentaResult *result, const App *app, const PentaTimeline *timeline,
                           bool in_full, Card *banner);
