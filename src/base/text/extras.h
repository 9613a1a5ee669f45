/* What a text file holds besides its drawings and keys, and so loses when it is written anew. */
#pragma once

#include "base/text/reader.h"

/* Notes the lines of its comments, and then those of its unknown keys if `with_keys`. False if the
 * bytes are not text. */
bool text_note_extras(const uint8_t *bytes, size_t length, const TextDialect *dialect,
                      bool with_keys, const char *file, Findings *notes);
