#include "cli/blast/show.h"

#include <stdio.h>

#include "base/platform.h"
#include "cli/blast/map_output.h"
#include "cli/blast/pack_files.h"

static CliExit show(const CliCall *call)
{
    int only = (int)cli_whole(call, &BLAST_LEVEL_OPTION, 0);
    BlastPack pack = {0};
    bool sound = blast_cli_open(call, only, &pack);
    int shown = 0;
    for (int number = 1; number <= pack.count; number++) {
        const BlastLevel *level = &pack.levels[number - 1];
        if (level->fault || (only && number != only))
            continue;
        if (call->json) {
            cli_print_json(blast_cli_json_level(level, number));
            continue;
        }
        if (shown++)
            putchar('\n');
        blast_cli_print_level(call, level, number);
    }
    blast_pack_free(&pack);
    return sound ? CLI_YES : CLI_UNUSABLE;
}

const CliCommand BLAST_SHOW_COMMAND = {
    .name = "show",
    .operands = N_("PACK"),
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = N_("Print levels with their codes."),
    .details = N_("Without --level, every level is shown. A faulty level is reported, the others\n"
                  "are still shown, and the exit status is 2."),
    .options = {&BLAST_LEVEL_OPTION, &BLAST_BOMBS_OPTION, &BLAST_COLOURS_OPTION},
    .run = show,
};
