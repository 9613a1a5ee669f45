/* Save Levels As: writes the open pack or puzzle as its levels start. */
#pragma once

#include "scenes/blast/levels/open_pack.h"

/* As SaveEndings. */
#define BLAST_PACK_ENDINGS                                                                         \
    {                                                                                              \
        .known = "blast lvl", .usual = ".blast"                                                    \
    }

void blast_ask_where_to_save(const BlastOpenPack *open, App *app);
/* The ending picks the format. It asks before anything is lost. */
void blast_save_pack(BlastOpenPack *open, App *app, const char *path);
/* For AppKind.write_puzzle. `source` is what the pack is known by. */
bool blast_write_for_page(const BlastPack *pack, const char *source, Buffer *name, Buffer *text,
                          Findings *findings);
