#include "cli/pentamino/problem.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "cli/pentamino/rows.h"

const CliOption PENTAMINO_PIECES_OPTION = {
    .name = "pieces",
    .kind = CLI_TEXT,
    .value_name = N_("LETTERS"),
    .help = N_("allow only these pieces, such as LPU"),
};

bool pentamino_read_pieces(const CliCall *call, uint16_t *shapes)
{
    *shapes = 0;
    const char *text = cli_text(call, &PENTAMINO_PIECES_OPTION, NULL);
    if (!text)
        return true;
    bool sound = true;
    for (const char *letter = text; *letter && sound; letter++) {
        if (*letter == ',' || *letter == ' ')
            continue;
        int shape = penta_shape_from_letter(*letter);
        sound = shape >= 0 && !(*shapes >> shape & 1);
        if (sound)
            *shapes |= (uint16_t)(1U << shape);
    }
    if (sound && *shapes)
        return true;
    cli_usage_error(call, _("--pieces needs letters out of %s, each at most once, not '%s'."),
                    PENTA_LETTERS, text);
    return false;
}

bool pentamino_open_problem(const CliCall *call, const char *source, uint16_t shapes,
                            PentaminoProblem *problem)
{
    PentaFormat format;
    Findings findings = {0};
    bool opened = penta_open(source, &problem->game, &format, &findings);
    cli_print_findings(call, &findings);
    findings_free(&findings);
    if (!opened)
        return false;
    if (shapes)
        problem->game.named_shapes = shapes;
    problem->box = pentamino_shown_box(&problem->game, format);
    if (penta_count_figure(&problem->game) > 0)
        return true;
    char *reason = pentamino_reason(problem, (PentaObstacle){PENTA_NO_FIGURE});
    cli_error(call, "%s: %s", path_for_messages(source), reason);
    free(reason);
    return false;
}

char *pentamino_reason(const PentaminoProblem *problem, PentaObstacle obstacle)
{
    Buffer text = {0};
    penta_obstacle_text(obstacle, (Cell){problem->box.x, problem->box.y}, &text);
    return buffer_take(&text);
}
