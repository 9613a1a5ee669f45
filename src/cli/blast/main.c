#include "base/platform.h"
#include "cli/blast/analyse.h"
#include "cli/blast/check.h"
#include "cli/blast/convert.h"
#include "cli/blast/generate.h"
#include "cli/blast/play.h"
#include "cli/blast/replay.h"
#include "cli/blast/show.h"
#include "cli/blast/solve.h"

static const CliCommand *const COMMANDS[] = {
    &BLAST_SHOW_COMMAND,  &BLAST_CHECK_COMMAND,   &BLAST_CONVERT_COMMAND,  &BLAST_REPLAY_COMMAND,
    &BLAST_SOLVE_COMMAND, &BLAST_ANALYSE_COMMAND, &BLAST_GENERATE_COMMAND, &BLAST_PLAY_COMMAND,
};

static const CliProgram PROGRAM = {
    .name = "blast-cli",
    .summary = N_("Show, check, convert, replay, solve and generate Blast levels."),
    .details = N_("A PACK is a .LVL file, a level text, @campaign, @fans, @miniatures, or - for\n"
                  "standard input.\n"
                  "On a map, 1-5 are blocks, * is a bomb, = a bridge, ! a detonator, and\n"
                  "< and > are fans.\n"
                  "\n"
                  "Exit status: 0 yes or done; 1 no; 2 wrong usage, or input that cannot be used;\n"
                  "3 undecided when time ran out."),
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
};

int main(int argc, char **argv)
{
    return cli_main(&PROGRAM, argc, argv);
}
