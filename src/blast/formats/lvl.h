/* The original's BLAST.LVL. `file` is only a name for messages. */
#pragma once

#include "base/buffer.h"
#include "base/findings.h"
#include "blast/pack.h"

/* Appends every level that can be delimited, faulty ones too. */
void blast_lvl_read(const uint8_t *bytes, size_t length, const char *file, BlastPack *pack,
                    Findings *findings);
/* False, with the reason, if the format cannot hold the pack. */
bool blast_lvl_write(const BlastPack *pack, const char *file, Buffer *out, Findings *findings);
