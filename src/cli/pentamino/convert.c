#include "cli/pentamino/convert.h"

#include <stdlib.h>

#include "base/platform.h"
#include "cli/output.h"
#include "cli/pentamino/pictures.h"
#include "cli/pentamino/problem.h"

static CliExit convert(const CliCall *call)
{
    PentaminoProblem *problem = pentamino_open(call, call->operands[0]);
    Findings findings = {0};
    bool done = problem && pentamino_save(&problem->figure, call->operands[1], &findings);
    cli_print_findings(call, &findings);
    findings_free(&findings);
    free(problem);
    return done ? CLI_YES : CLI_UNUSABLE;
}

const CliCommand PENTAMINO_CONVERT_COMMAND = {
    .name = "convert",
    .operands = N_("IN OUT"),
    .fewest_operands = 2,
    .most_operands = 2,
    .summary = N_("Save a figure as a .pmn or a .txt file, or draw it as .svg."),
    .details = N_("IN is a .pmn file, a figure drawn as text, a rectangle such as 6x10, an @id,\n"
                  "or - for standard input. The ending of OUT picks the format, and a note tells\n"
                  "of whatever that format cannot hold."),
    .options = {PENTAMINO_RULE_OPTIONS},
    .run = convert,
};
