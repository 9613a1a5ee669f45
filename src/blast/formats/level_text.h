/* Reads levels as people type them. `file` is only a name for messages. */
#pragma once

#include "base/findings.h"
#include "blast/pack.h"

/* False, with nothing added, if the bytes are not text. Otherwise appends every level, faulty ones
 * too. */
bool blast_text_read(const uint8_t *bytes, size_t length, const char *file, BlastPack *pack,
                     Findings *findings);
/* As text_note_extras(). */
bool blast_text_note_extras(const uint8_t *bytes, size_t length, bool with_keys, const char *file,
                            Findings *notes);
