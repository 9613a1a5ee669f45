/* What a state file holds: keys with their values, in order. */
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

enum { STATE_FILE_VERSION = 1 };

typedef struct {
    char *key;
    char *value;
} KeyValue;

/* Start from {0}. Keys are single words and may repeat; values are any string. */
typedef struct {
    KeyValue *lines;
    size_t count;
    size_t capacity;
} KeyValues;

typedef enum { KEY_VALUES_READ, KEY_VALUES_DAMAGED, KEY_VALUES_NEWER } KeyValuesResult;

void key_values_add(KeyValues *values, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);
void key_values_append(KeyValues *values, const KeyValues *more);
/* The first value under `key`, or NULL. */
const char *key_values_find(const KeyValues *values, const char *key);
void key_values_free(KeyValues *values);

/* As text: a version, a "key value" line for each, and a checksum. */
void key_values_encode(const KeyValues *values, Buffer *out);
KeyValuesResult key_values_decode(const char *bytes, size_t length, KeyValues *values);

/* Reads a decimal number in range at `*text`, and steps past it and one following space. `*text`
 * may be NULL, as key_values_find() gives for a missing key. */
bool scan_int(const char **text, int lowest, int highest, int *value);
