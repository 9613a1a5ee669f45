/* Opening and saving the packs that commands are given. */
#pragma once

#include "blast/formats/level_text.h"
#include "cli/output.h"

extern const CliOption BLAST_LEVEL_OPTION;
/* Every command that opens a pack through this module takes these two. */
extern const CliOption BLAST_BOMBS_OPTION;
extern const CliOption BLAST_COLOURS_OPTION;

/* False after a usage error. */
bool blast_cli_read_options(const CliCall *call, BlastTextOptions *options);

/* Opens the first operand and prints its notes, and the faults that bear on level `number`, or on
 * any level for 0. False after a fault, or if there is no such level. The caller frees the pack. */
bool blast_cli_open(const CliCall *call, int number, BlastPack *pack);
/* The same for every level, with a note on the comments that a new file will lack. */
bool blast_cli_open_to_rewrite(const CliCall *call, BlastPack *pack);
/* Both print the reason for a false. The first checks the ending and the place, and writes nothing.
 */
bool blast_cli_can_save(const CliCall *call, const char *path);
bool blast_cli_save(const CliCall *call, const BlastPack *pack, const char *path);
