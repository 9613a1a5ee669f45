/* What solve and count share: the search's limits, the solutions to keep, and why there are none.
 */
#pragma once

#include "cli/pentamino/problem.h"
#include "cli/search.h"
#include "pentamino/solution_filter.h"
#include "pentamino/solver/outcome.h"

extern const CliOption PENTAMINO_BORDER_OPTION;
extern const CliOption PENTAMINO_NO_CROSSROADS_OPTION;
extern const CliOption PENTAMINO_TIME_OPTION;
extern const CliOption PENTAMINO_MEMORY_OPTION;
#define PENTAMINO_SEARCH_OPTIONS                                                                   \
    PENTAMINO_RULE_OPTIONS, &PENTAMINO_BORDER_OPTION, &PENTAMINO_NO_CROSSROADS_OPTION,             \
        &PENTAMINO_TIME_OPTION, &PENTAMINO_MEMORY_OPTION, &CLI_THREADS_OPTION

typedef struct {
    const PentaminoProblem *problem;
    SolutionFilter filter;
    CliSearch cli;
    double deadline;
} PentaminoSearch;

/* As cli_search_begin(). End it with cli_search_end(). */
void pentamino_search_begin(PentaminoSearch *search, const CliCall *call,
                            const PentaminoProblem *problem);
/* Visits only the solutions that the filter keeps, but the result counts them all. */
PentaCount pentamino_list(PentaminoSearch *search, bool distinct, TilingVisitor visit,
                          void *context);
/* Only of those that the filter keeps. */
PentaCount pentamino_count(PentaminoSearch *search);
/* Why a whole search kept nothing. Cells are named as in the drawing. The caller frees it. */
char *pentamino_reason(const PentaminoProblem *problem, PentaObstacle obstacle);
