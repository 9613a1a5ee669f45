/* Pentamino's files, opened as a pack by mistake. */
#pragma once

#include <stdint.h>

#include "base/findings.h"

/* For bytes in which no level could be played. If they are Pentamino's, the findings from index
 * `first` on become one fault that says so, with the number and place of the first of them. */
void blast_name_other_game(const uint8_t *bytes, size_t length, const char *file, size_t first,
                           Findings *findings);
