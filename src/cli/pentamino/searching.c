#include "cli/pentamino/searching.h"

#include <math.h>
#include <stdlib.h>

#include "base/platform.h"
#include "pentamino/model/from_game.h"
#include "pentamino/solver/solver.h"
#include "pentamino/solver/tiling.h"

enum { MEGABYTE = 1000000, DEFAULT_MEGABYTES = 1000 };

const CliOption PENTAMINO_BORDER_OPTION = {
    .name = "border",
    .help = N_("only solutions with every piece on the border"),
};
const CliOption PENTAMINO_NO_CROSSROADS_OPTION = {
    .name = "no-crossroads",
    .help = N_("only solutions in which no four pieces meet"),
};
const CliOption PENTAMINO_TIME_OPTION = {
    .name = "time",
    .kind = CLI_FRACTION,
    .value_name = N_("S"),
    .help = N_("search for at most S seconds a figure"),
    .lowest = 0,
    .highest = 1000000000,
};
const CliOption PENTAMINO_MEMORY_OPTION = {
    .name = "memory",
    .kind = CLI_WHOLE,
    .value_name = N_("MB"),
    .help = N_("use at most this much memory (default: 1000)"),
    .lowest = 1,
    .highest = 1000000,
};

typedef struct {
    const PentaminoSearch *search;
    TilingVisitor visit;
    void *context;
} Sieve;

void pentamino_search_begin(PentaminoSearch *search, const CliCall *call,
                            const PentaminoProblem *problem)
{
    search->problem = problem;
    search->filter = (SolutionFilter){cli_given(call, &PENTAMINO_BORDER_OPTION),
                                      cli_given(call, &PENTAMINO_NO_CROSSROADS_OPTION)};
    search->deadline = platform_now() + cli_fraction(call, &PENTAMINO_TIME_OPTION, INFINITY);
    cli_search_begin(&search->cli, call);
    search->cli.estimates = true;
    search->cli.control.memory =
        (size_t)cli_whole(call, &PENTAMINO_MEMORY_OPTION, DEFAULT_MEGABYTES) * MEGABYTE;
}

/* A saved game may have a piece where its problem cannot, and then has no solution. */
static bool has_misplaced_piece(const PentaFigure *figure)
{
    TilingProblem *problem = allocate(1, sizeof *problem);
    bool found = figure->is_classic && problem_from_game(&figure->game, problem) != PENTA_NO_PIECE;
    free(problem);
    return found;
}

static bool visit_if_kept(void *context, const Placements *solution)
{
    const Sieve *sieve = context;
    const TilingFigure *figure = &sieve->search->problem->figure.problem.figure;
    return !solution_filter_keeps(sieve->search->filter, figure, solution) ||
           sieve->visit(sieve->context, solution);
}

/* With no visitor it counts. */
PentaCount pentamino_list(PentaminoSearch *search, bool distinct, TilingVisitor visit,
                          void *context)
{
    const PentaFigure *figure = &search->problem->figure;
    Control *control = &search->cli.control;
    search->cli.start = platform_now();
    control->seconds = fmax(search->deadline - search->cli.start, 1e-6);
    if (has_misplaced_piece(figure))
        return penta_count(&figure->game, control);
    if (!visit)
        return tiling_count(&figure->problem, control);
    return tiling_list(&figure->problem, distinct, visit_if_kept, &(Sieve){search, visit, context},
                       control);
}

static bool add_one(void *count, const Placements *solution)
{
    ++*(int64_t *)count;
    return true;
}

PentaCount pentamino_count(PentaminoSearch *search)
{
    if (!search->filter.border && !search->filter.no_crossroads)
        return pentamino_list(search, false, NULL, NULL);
    int64_t distinct = 0;
    int64_t total = 0;
    PentaCount count = pentamino_list(search, true, add_one, &distinct);
    if (count.complete && distinct > 0 && count.total > count.distinct)
        count = pentamino_list(search, false, add_one, &total);
    count.distinct = distinct;
    count.total = total > distinct ? total : distinct;
    return count;
}

char *pentamino_reason(const PentaminoProblem *problem, PentaObstacle obstacle)
{
    if (obstacle.kind == PENTA_NO_OBSTACLE)
        return copy_string(_("The figure can be filled, but not in the way that the options ask."));
    Buffer text = {0};
    penta_obstacle_text(obstacle, (Cell){problem->box.x, problem->box.y}, &text);
    if (obstacle.holes > 0)
        buffer_add_char(&text, ' ');
    penta_obstacle_advice(obstacle, &text);
    return buffer_take(&text);
}
