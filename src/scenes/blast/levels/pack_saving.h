/* Save Levels As: writes the open pack or puzzle as its levels start. */
#pragma once

#include "scenes/blast/levels/open_pack.h"

void blast_ask_where_to_save(const BlastOpenPack *open, App *app);
/* The ending picks the format. */
void blast_save_pack(const BlastOpenPack *open, App *app, const char *path);
