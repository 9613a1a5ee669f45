/* Reads levels as people type them. `file` is only a name for messages. */
#pragma once

#include "base/findings.h"
#include "blast/formats/level_colours.h"
#include "blast/pack.h"

/* What a board from another program does not say. All zero adds nothing. */
typedef struct {
    bool has_bombs;
    int bombs;            /* for levels that lack `bombs:` */
    BlastColours colours; /* replaces `colours:` */
} BlastTextOptions;

/* False, with nothing added, if the bytes are not text. Otherwise appends every level, faulty ones
 * too. */
bool blast_text_read(const uint8_t *bytes, size_t length, const char *file, BlastPack *pack,
                     Findings *findings);
bool blast_text_read_with(const uint8_t *bytes, size_t length, const char *file,
                          BlastTextOptions options, BlastPack *pack, Findings *findings);
/* As text_note_extras(). */
bool blast_text_note_extras(const uint8_t *bytes, size_t length, bool with_keys, const char *file,
                            Findings *notes);
