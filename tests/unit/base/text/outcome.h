/* What reading a text gave, as text that tests can compare. */
#pragma once

#include "unit.h"

#include "base/buffer.h"
#include "base/findings.h"

/* `value` is "not text", or the faults as "fault LINE:COLUMN" or "error N LINE:COLUMN" lines, or
 * what was read, written back. For a pack with faults it lists each level's fault or "ok". */
typedef struct {
    Buffer value;
    Buffer notes;
    Findings findings;
} Outcome;

typedef Outcome Reading(const void *bytes, size_t length);

Outcome read_levels(const void *bytes, size_t length);
Outcome read_figure(const void *bytes, size_t length);
void outcome_free(Outcome *outcome);

/* `note` is part of a note that must be given, or NULL if there must be none. */
void check_reading(Reading *read, const void *bytes, size_t length, const char *value,
                   const char *note);

/* These take string literals, which may hold zeros. */
#define assert_levels(text, value, note)                                                           \
    check_reading(read_levels, "" text, sizeof(text) - 1, value, note)
#define assert_figure(text, value, note)                                                           \
    check_reading(read_figure, "" text, sizeof(text) - 1, value, note)

void add_repeated(Buffer *buffer, const char *text, int times);
