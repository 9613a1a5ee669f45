#include "cli/pentamino/count.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "cli/output.h"
#include "cli/pentamino/searching.h"

static void print_json(const char *source, PentaCount count)
{
    json_t *object = json_pack("{so sI sI}", "figure", cli_json_text(source), "total",
                               (json_int_t)count.total, "distinct", (json_int_t)count.distinct);
    if (!count.complete)
        json_object_set_new(object, "complete", json_false());
    cli_print_json(object);
}

static void print_sentence(const char *name, const PentaminoProblem *problem, PentaCount count)
{
    long long total = count.total;
    long long distinct = count.distinct;
    if (!count.complete) {
        cli_print_line(P_("%s: stopped after %lld solution, %lld distinct.",
                          "%s: stopped after %lld solutions, %lld distinct.", total),
                       name, total, distinct);
    } else if (total > 0) {
        cli_print_line(
            P_("%s: %lld solution, %lld distinct.", "%s: %lld solutions, %lld distinct.", total),
            name, total, distinct);
    } else {
        char *reason = pentamino_reason(problem, count.obstacle);
        cli_print_line(_("%s: 0 solutions. %s"), name, reason);
        free(reason);
    }
    fflush(stdout);
}

static CliExit count_figure(const CliCall *call, const char *source)
{
    PentaminoProblem *problem = pentamino_open_to_fill(call, source);
    if (!problem)
        return CLI_UNUSABLE;
    PentaminoSearch search;
    pentamino_search_begin(&search, call, problem);
    PentaCount count = pentamino_count(&search);
    cli_search_end(&search.cli);
    if (count.too_large)
        cli_error(call, _("%s: there are more than %lld solutions, which is too many to count."),
                  path_for_messages(source), (long long)INT64_MAX);
    else if (call->json)
        print_json(source, count);
    else
        print_sentence(path_for_messages(source), problem, count);
    free(problem);
    return count.too_large ? CLI_UNUSABLE : count.complete ? CLI_YES : CLI_UNDECIDED;
}

static CliExit count_figures(const CliCall *call)
{
    CliExit result = CLI_YES;
    for (int i = 0; i < call->operand_count; i++) {
        if (cli_interrupted())
            return CLI_UNDECIDED;
        CliExit latest = count_figure(call, call->operands[i]);
        result = latest > result ? latest : result;
    }
    return result;
}

const CliCommand PENTAMINO_COUNT_COMMAND = {
    .name = "count",
    .operands = N_("FIGURE..."),
    .fewest_operands = 1,
    .most_operands = CLI_ANY_NUMBER,
    .summary = N_("Count the ways to fill each figure."),
    .details = N_("Pieces that lie on the figure stay. The distinct count takes solutions that\n"
                  "are turns or reflections of one another as one. A count of 0 exits with 0."),
    .options = {PENTAMINO_SEARCH_OPTIONS},
    .run = count_figures,
};
