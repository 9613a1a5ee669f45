/* Reads levels as people type them. `file` is only a name for messages. */
#pragma once

#include "base/findings.h"
#include "blast/pack.h"

/* False, with nothing added, if the bytes are not text. Otherwise appends every level, faulty ones
 * too. */
bool blast_text_read(const uint8_t *bytes, size_t length, const char *file, BlastPack *pack,
                     Findings *findings);
/* Such as "author: Ann", which reading passes over. */
bool blast_text_has_unknown_keys(const uint8_t *bytes, size_t length);
