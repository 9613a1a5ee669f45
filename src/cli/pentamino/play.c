#include "cli/pentamino/play.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "cli/play.h"
#include "pentamino/formats/game_file.h"

/* The game shows the notes itself. */
static bool opens(const CliCall *call)
{
    PentaGame game;
    Findings findings = {0};
    PentaFigure *figure = allocate(1, sizeof *figure);
    const char *source = call->operands[0];
    bool opened = penta_open_figure(source, NULL, figure, NULL, &findings) &&
                  (figure_is_solid(&figure->problem.figure) ||
                   penta_figure_to_game(figure, path_for_messages(source), &game, &findings));
    free(figure);
    if (!opened)
        cli_print_findings(call, &findings);
    findings_free(&findings);
    return opened;
}

static CliExit play(const CliCall *call)
{
    if (!cli_can_play(call) || (call->operand_count > 0 && !opens(call)))
        return CLI_UNUSABLE;
    return cli_play(call);
}

const CliCommand PENTAMINO_PLAY_COMMAND = {
    .name = "play",
    .interactive = true,
    .operands = N_("[FIGURE]"),
    .most_operands = 1,
    .summary = N_("Play in this terminal."),
    .details = N_("Without a FIGURE, your last game goes on. M opens the menu, ? lists the keys,\n"
                  "and Q quits."),
    .run = play,
};
