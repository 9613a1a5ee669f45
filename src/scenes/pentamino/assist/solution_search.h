/* The background job that lists the solutions of a game's figure, or of a solid. */
#pragma once

#include "pentamino/solution_filter.h"
#include "pentamino/solution_list.h"
#include "ui/shell/job.h"

typedef struct {
    PentaGame figure; /* bare; of a solid it has only the name */
    bool distinct;
    SolutionFilter filter;
    bool is_solid;
    TilingProblem solid;
} PentaSolutionRequest;

/* A reply is this, followed by the places of `count` solutions. */
typedef struct {
    bool last;
    bool cut_short;         /* in the last: there are more than a list should hold */
    PentaObstacle obstacle; /* in the last */
    size_t count;
} PentaSolutionBatch;

/* More than a screenful, so that the first reply can open the page. */
enum { PENTA_SOLUTION_BATCH = 256 };

/* An empty list that the replies' places fit. */
PentaSolutionList penta_solution_request_list(const PentaSolutionRequest *request);
/* Unless it is of a classic game, it may find solutions minutes apart, and never end. */
bool penta_solution_request_is_quick(const PentaSolutionRequest *request);
void penta_solutions_work(PlatformJob *job, const void *bytes, size_t size);
