/* Levels as lines of a state file, one line for each. */
#pragma once

#include "blast/pack.h"
#include "ui/store/key_values.h"

void stored_level_write(const BlastLevel *level, KeyValues *values);
void stored_levels_write(const BlastPack *pack, KeyValues *values);
/* The most bytes that those lines can take in the file. */
size_t stored_levels_size(const BlastPack *pack);

/* The value of line `*line` if it has that key, and then steps past it. Otherwise NULL. */
const char *stored_line_take(const KeyValues *values, size_t *line, const char *key);
/* Reads from line `*line` on and steps past what it read. False if that is damaged. The pack starts
 * empty, and the caller frees it whatever the result. */
bool stored_levels_read(BlastPack *pack, int count, const KeyValues *values, size_t *line);

/* A line for each of the two that is not empty. */
void stored_credits_write(const BlastCredits *credits, KeyValues *values);
void stored_credits_read(BlastCredits *credits, const KeyValues *values, size_t *line);
