/* The text of a state file: a version, "key value" lines in order, and a checksum. */
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

enum { RECORD_VERSION = 1 };

typedef struct {
    char *key;
    char *value;
} RecordLine;

/* Start from {0}. Keys are single words and may repeat; values are any string. */
typedef struct {
    RecordLine *lines;
    size_t count;
    size_t capacity;
} Record;

typedef enum { RECORD_READ, RECORD_DAMAGED, RECORD_NEWER } RecordResult;

void record_add(Record *record, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);
/* The first value under `key`, or NULL. */
const char *record_find(const Record *record, const char *key);
void record_free(Record *record);

void record_encode(const Record *record, Buffer *out);
RecordResult record_decode(const char *bytes, size_t length, Record *record);

/* Reads a decimal number in range at `*text`, and steps past it and one following space. `*text`
 * may be NULL, as record_find() gives for a missing key. */
bool scan_int(const char **text, int lowest, int highest, int *value);
