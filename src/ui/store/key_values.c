#include "ui/store/key_values.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

#define HEADER "pentablast-state "

enum { CHECKSUM_LINE_LENGTH = sizeof "checksum 0123456789abcdef\n" - 1 };

static void add_line(KeyValues *values, KeyValue line)
{
    values->lines = grow(values->lines, &values->capacity, values->count + 1, sizeof line);
    values->lines[values->count++] = line;
}

void key_values_add(KeyValues *values, const char *key, const char *format, ...)
{
    Buffer value = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&value, format, arguments);
    va_end(arguments);
    add_line(values, (KeyValue){copy_string(key), buffer_take(&value)});
}

void key_values_append(KeyValues *values, const KeyValues *more)
{
    for (size_t i = 0; i < more->count; i++)
        key_values_add(values, more->lines[i].key, "%s", more->lines[i].value);
}

const char *key_values_find(const KeyValues *values, const char *key)
{
    for (size_t i = 0; i < values->count; i++) {
        if (strcmp(values->lines[i].key, key) == 0)
            return values->lines[i].value;
    }
    return NULL;
}

void key_values_free(KeyValues *values)
{
    for (size_t i = 0; i < values->count; i++) {
        free(values->lines[i].key);
        free(values->lines[i].value);
    }
    free(values->lines);
    *values = (KeyValues){0};
}

static void checksum_line(const char *bytes, size_t length, char line[CHECKSUM_LINE_LENGTH + 1])
{
    snprintf(line, CHECKSUM_LINE_LENGTH + 1, "checksum %016" PRIx64 "\n",
             hash_bytes(bytes, length));
}

static void add_escaped(Buffer *out, const char *value)
{
    for (;;) {
        size_t plain = strcspn(value, "\\\n");
        buffer_add(out, value, plain);
        if (!value[plain])
            return;
        buffer_add_text(out, value[plain] == '\n' ? "\\n" : "\\\\");
        value += plain + 1;
    }
}

void key_values_encode(const KeyValues *values, Buffer *out)
{
    size_t start = out->length;
    buffer_printf(out, HEADER "%d\n", STATE_FILE_VERSION);
    for (size_t i = 0; i < values->count; i++) {
        buffer_printf(out, "%s ", values->lines[i].key);
        add_escaped(out, values->lines[i].value);
        buffer_add_char(out, '\n');
    }
    char checksum[CHECKSUM_LINE_LENGTH + 1];
    checksum_line(out->data + start, out->length - start, checksum);
    buffer_add_text(out, checksum);
}

static char *unescaped(const char *from, const char *end)
{
    char *text = allocate((size_t)(end - from) + 1, 1);
    for (char *to = text; from < end; from++, to++) {
        *to = *from;
        if (*from == '\\' && from + 1 < end && *++from == 'n')
            *to = '\n';
    }
    return text;
}

static int read_version(const char *bytes, size_t length)
{
    char start[sizeof HEADER + 12] = {0};
    if (length > 0)
        memcpy(start, bytes, length < sizeof start ? length : sizeof start - 1);
    const char *number = start + strlen(HEADER);
    int version = 0;
    if (strncmp(start, HEADER, strlen(HEADER)) != 0 || !scan_int(&number, 1, INT_MAX, &version))
        return 0;
    return version;
}

KeyValuesResult key_values_decode(const char *bytes, size_t length, KeyValues *values)
{
    int version = read_version(bytes, length);
    if (version > STATE_FILE_VERSION)
        return KEY_VALUES_NEWER;
    if (version == 0 || length <= CHECKSUM_LINE_LENGTH)
        return KEY_VALUES_DAMAGED;
    const char *end = bytes + length - CHECKSUM_LINE_LENGTH;
    char checksum[CHECKSUM_LINE_LENGTH + 1];
    checksum_line(bytes, (size_t)(end - bytes), checksum);
    if (end[-1] != '\n' || memcmp(end, checksum, CHECKSUM_LINE_LENGTH) != 0)
        return KEY_VALUES_DAMAGED;
    for (const char *line = (const char *)memchr(bytes, '\n', length) + 1; line < end;) {
        const char *line_end = memchr(line, '\n', (size_t)(end - line));
        const char *space = memchr(line, ' ', (size_t)(line_end - line));
        if (!space) {
            key_values_free(values);
            return KEY_VALUES_DAMAGED;
        }
        add_line(values, (KeyValue){unescaped(line, space), unescaped(space + 1, line_end)});
        line = line_end + 1;
    }
    return KEY_VALUES_READ;
}

bool scan_int(const char **text, int lowest, int highest, int *value)
{
    if (!*text)
        return false;
    const char *digits = *text + (**text == '-');
    if (*digits < '0' || *digits > '9')
        return false;
    char *end = NULL;
    long long number = strtoll(*text, &end, 10);
    if (number < lowest || number > highest)
        return false;
    *value = (int)number;
    *text = end + (*end == ' ');
    return true;
}
