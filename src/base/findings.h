/* What reading or writing has to tell the user: faults, and notes on what was guessed or lost. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/memory.h"

/* Zero means "does not apply". `value` applies when `byte` does and `has_value` is set. */
typedef struct {
    int code; /* Blast's error number */
    int level;
    int byte;
    bool has_value;
    int value;
    int line;
    int column;
} Place;

typedef struct {
    bool is_fault;
    Place place;
    char *message; /* one printable line that names the file, the place and the cause */
} Finding;

/* Start from {0}. Functions that add to a list accept NULL for "nobody listens". */
typedef struct {
    Finding *items;
    size_t count;
    size_t capacity;
    size_t faults;
} Findings;

void findings_fault(Findings *findings, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void findings_note(Findings *findings, const char *format, ...) PRINTF_LIKE(2, 3);
/* Takes back all but the first `count`. */
void findings_truncate(Findings *findings, size_t count);
void findings_free(Findings *findings);
