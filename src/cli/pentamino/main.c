#include "base/memory.h"
#include "base/platform.h"
#include "cli/pentamino/check.h"
#include "cli/pentamino/convert.h"
#include "cli/pentamino/count.h"
#include "cli/pentamino/list.h"
#include "cli/pentamino/play.h"
#include "cli/pentamino/show.h"
#include "cli/pentamino/solve.h"

int main(int argc, char **argv)
{
    static const CliCommand *const COMMANDS[] = {
        &PENTAMINO_SHOW_COMMAND,  &PENTAMINO_CHECK_COMMAND, &PENTAMINO_CONVERT_COMMAND,
        &PENTAMINO_SOLVE_COMMAND, &PENTAMINO_COUNT_COMMAND, &PENTAMINO_LIST_COMMAND,
        &PENTAMINO_PLAY_COMMAND,
    };
    static const CliProgram PROGRAM = {
        .name = "pentamino-cli",
        .summary = N_("Solve, show, check and convert Pentamino's saved games and figures."),
        .details = N_("A FIGURE is a .pmn file, a figure drawn as text, a rectangle such as 6x10,\n"
                      "a box such as 3x4x5, an @id from 'list', or - for standard input.\n"
                      "\n"
                      "Exit codes: 0 done, 1 faults found or no solution, 2 wrong usage or\n"
                      "unusable input, 3 out of time or stopped by Ctrl-C."),
        .commands = COMMANDS,
        .command_count = COUNT_OF(COMMANDS),
    };
    return cli_main(&PROGRAM, argc, argv);
}
