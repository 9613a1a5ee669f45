/* Finds the sessions, of open and of closed windows, that have changed since they were last seen.
 * It only reads them. */
#pragma once

#include <stdint.h>

#include "ui/store/key_values.h"

/* Start from {0}. */
typedef struct {
    uint64_t *hashes; /* of each session's file, by its number less 1; 0 if it was never seen */
    size_t count;
    size_t capacity;
} SeenSessions;

/* Reads the oldest of them into an empty `session`, and counts it as seen. False if none is left.
 */
bool seen_sessions_next_changed(SeenSessions *seen, const char *game, KeyValues *session);
void seen_sessions_free(SeenSessions *seen);

void seen_sessions_save(const SeenSessions *seen, KeyValues *values);
/* Reads the first lines, and returns how many were its own. */
size_t seen_sessions_load(SeenSessions *seen, const KeyValues *values);
