/* What `solve` and `analyse` share: going through a pack, with a time for each level. */
#pragma once

#include "blast/pack.h"
#include "blast/solver/solver.h"
#include "cli/search.h"

extern const CliOption BLAST_TIME_OPTION;

/* Searches one level under watch->control, and prints what it found. */
typedef BlastResult (*BlastLevelSearch)(const CliCall *call, const BlastPack *pack, int number,
                                        CliSearch *watch);

/* Opens the pack, and searches each playable level that was asked for. */
CliExit blast_cli_search_levels(const CliCall *call, BlastLevelSearch search_level);
/* As JSON has it. */
const char *blast_cli_result_name(BlastResult result);
void blast_cli_print_verdict(int number, const BlastAnswer *answer);
