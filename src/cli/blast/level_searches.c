#include "cli/blast/level_searches.h"

#include <math.h>
#include <stdio.h>

#include "base/platform.h"
#include "cli/blast/pack_files.h"

enum { DEFAULT_SECONDS = 10 };

const CliOption BLAST_TIME_OPTION = {
    .name = "time",
    .kind = CLI_FRACTION,
    .value_name = N_("S"),
    .help = N_("search for at most S seconds a level (default: 10)"),
    .lowest = 0,
    .highest = 1000000000,
};

static const char *const RESULT_NAMES[] = {
    [BLAST_UNKNOWN] = "unknown",
    [BLAST_SOLVED] = "solved",
    [BLAST_UNSOLVABLE] = "unsolvable",
};

const char *blast_cli_result_name(BlastResult result)
{
    return RESULT_NAMES[result];
}

void blast_cli_print_verdict(int number, const BlastAnswer *answer)
{
    if (answer->result == BLAST_UNSOLVABLE)
        cli_print_line(_("Level %d: cannot be won with the bombs that it has."), number);
    else if (answer->result == BLAST_UNKNOWN)
        cli_print_line(P_("Level %d: undecided. Any win takes at least %d blast.",
                          "Level %d: undecided. Any win takes at least %d blasts.",
                          answer->lower_bound),
                       number, answer->lower_bound);
    else if (answer->optimal)
        cli_print_line(P_("Level %d: %d blast, proved to be the fewest.",
                          "Level %d: %d blasts, proved to be the fewest.", answer->blasts),
                       number, answer->blasts);
    else
        cli_print_line(P_("Level %d: %d blast. Any win takes at least %d.",
                          "Level %d: %d blasts. Any win takes at least %d.", answer->blasts),
                       number, answer->blasts, answer->lower_bound);
}

static CliExit search_range(const CliCall *call, const BlastPack *pack, int first, int last,
                            BlastLevelSearch search_level)
{
    bool seen[COUNT_OF(RESULT_NAMES)] = {0};
    CliSearch watch;
    cli_search_begin(&watch, call);
    /* To the solver, 0 would mean no limit. */
    watch.control.seconds = fmax(cli_fraction(call, &BLAST_TIME_OPTION, DEFAULT_SECONDS), 1e-6);
    for (int number = first; number <= last && !ferror(stdout); number++) {
        if (pack->levels[number - 1].fault)
            continue;
        if (cli_interrupted()) {
            cli_error(call, _("Stopped before level %d."), number);
            seen[BLAST_UNKNOWN] = true;
            break;
        }
        watch.item = number;
        seen[search_level(call, pack, number, &watch)] = true;
        fflush(stdout);
    }
    cli_search_end(&watch);
    if (seen[BLAST_UNSOLVABLE])
        return CLI_NO;
    return seen[BLAST_UNKNOWN] ? CLI_UNDECIDED : CLI_YES;
}

CliExit blast_cli_search_levels(const CliCall *call, BlastLevelSearch search_level)
{
    int only = (int)cli_whole(call, &BLAST_LEVEL_OPTION, 0);
    BlastPack pack = {0};
    bool sound = blast_cli_open(call, only, &pack);
    CliExit status = search_range(call, &pack, only ? only : 1,
                                  only ? min_int(only, pack.count) : pack.count, search_level);
    blast_pack_free(&pack);
    return sound ? status : CLI_UNUSABLE;
}
