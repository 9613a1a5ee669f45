/* The commands of blast-cli, and what they share. */
#pragma once

#include "blast/pack.h"
#include "cli/output.h"

extern const CliCommand BLAST_PLAY_COMMAND;
extern const CliCommand BLAST_SHOW_COMMAND;
extern const CliCommand BLAST_CHECK_COMMAND;
extern const CliCommand BLAST_CONVERT_COMMAND;
extern const CliCommand BLAST_REPLAY_COMMAND;
extern const CliCommand BLAST_SOLVE_COMMAND;
extern const CliCommand BLAST_GENERATE_COMMAND;

extern const CliOption BLAST_LEVEL_OPTION;

/* Opens the first operand and prints its notes, and the faults that bear on level `number`, or on
 * any level for 0. False after a fault, or if there is no such level. The caller frees the pack. */
bool blast_cli_open(const CliCall *call, int number, BlastPack *pack);
/* Both print the reason for a false. The first looks only at the name's ending. */
bool blast_cli_can_save(const CliCall *call, const char *path);
bool blast_cli_save(const CliCall *call, const BlastPack *pack, const char *path);

/* These two give a level as `show` does. */
json_t *blast_cli_json_level(const BlastLevel *level, int number);
void blast_cli_print_level(const CliCall *call, const BlastLevel *level, int number);
json_t *blast_cli_json_moves(const Cell *moves, int count);
/* One indented line, as `replay` and a level's `solution:` take them. */
void blast_cli_print_moves(const Cell *moves, int count);
json_t *blast_cli_json_rows(const BlastMap *map);
/* With rulers, so that a move can be read off. */
void blast_cli_print_map(const CliCall *call, const BlastMap *map);
