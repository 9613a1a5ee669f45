#include "cli/pentamino/problem.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "cli/pentamino/rows.h"
#include "pentamino/solver/obstacle.h"

const CliOption PENTAMINO_PIECES_OPTION = {
    .name = "pieces",
    .kind = CLI_TEXT,
    .value_name = N_("LIST"),
    .help = N_("use these pieces, such as LPU, 'Y*25' or soma"),
};
const CliOption PENTAMINO_HOLES_OPTION = {
    .name = "holes",
    .kind = CLI_WHOLE,
    .value_name = N_("N"),
    .help = N_("leave exactly N cells empty, anywhere"),
    .lowest = 0,
    .highest = FIGURE_MAX_CELLS,
};
const CliOption PENTAMINO_NO_FLIP_OPTION = {
    .name = "no-flip",
    .help = N_("never turn a piece over"),
};

PentaOverrides pentamino_overrides(const CliCall *call)
{
    return (PentaOverrides){
        .pieces = cli_text(call, &PENTAMINO_PIECES_OPTION, NULL),
        .has_holes = cli_given(call, &PENTAMINO_HOLES_OPTION),
        .holes = (int)cli_whole(call, &PENTAMINO_HOLES_OPTION, 0),
        .no_flip = cli_given(call, &PENTAMINO_NO_FLIP_OPTION),
    };
}

PentaminoProblem *pentamino_open(const CliCall *call, const char *source)
{
    PentaminoProblem *problem = allocate(1, sizeof *problem);
    PentaOverrides overrides = pentamino_overrides(call);
    PentaFormat format;
    Findings findings = {0};
    bool opened = penta_open_figure(source, &overrides, &problem->figure, &format, &findings);
    cli_print_findings(call, &findings);
    findings_free(&findings);
    if (!opened) {
        free(problem);
        return NULL;
    }
    /* In a .pmn file places matter, so all its field is shown. */
    problem->box = format == PENTA_FORMAT_PMN && problem->figure.is_classic
                       ? penta_field(&problem->figure.game)
                       : pentamino_figure_box(&problem->figure);
    return problem;
}

PentaminoProblem *pentamino_open_to_fill(const CliCall *call, const char *source)
{
    PentaminoProblem *problem = pentamino_open(call, source);
    if (!problem || problem->figure.problem.figure.count > 0)
        return problem;
    Buffer reason = {0};
    penta_obstacle_text((PentaObstacle){PENTA_NO_FIGURE}, (Cell){0}, &reason);
    cli_error(call, "%s: %s", path_for_messages(source), buffer_text(&reason));
    buffer_free(&reason);
    free(problem);
    return NULL;
}
