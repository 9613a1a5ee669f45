/* Levels, maps and moves, as text and as JSON. */
#pragma once

#include "blast/pack.h"
#include "cli/output.h"

/* These two give a level as `show` does. */
json_t *blast_cli_json_level(const BlastLevel *level, int number);
void blast_cli_print_level(const CliCall *call, const BlastLevel *level, int number);
json_t *blast_cli_json_moves(const Cell *moves, int count);
/* One indented line, as `replay` and a level's `solution:` take them. */
void blast_cli_print_moves(const Cell *moves, int count);
json_t *blast_cli_json_rows(const BlastMap *map);
/* With rulers, so that a move can be read off. */
void blast_cli_print_map(const CliCall *call, const BlastMap *map);
