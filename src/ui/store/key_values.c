#include "ui/store/key_values.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

#define HEADER "pentablast-state "

enum { CHECKSUM_LINE_LENGTH = sizeof "checksum 0123456789abcdef\n" - 1 };

static void add_line(Record *record, RecordLine line)
{
    record->lines = grow(record->lines, &record->capacity, record->count + 1, sizeof line);
    record->lines[record->count++] = line;
}

void record_add(Record *record, const char *key, const char *format, ...)
{
    Buffer value = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&value, format, arguments);
    va_end(arguments);
    add_line(record, (RecordLine){copy_string(key), buffer_take(&value)});
}

const char *record_find(const Record *record, const char *key)
{
    for (size_t i = 0; i < record->count; i++) {
        if (strcmp(record->lines[i].key, key) == 0)
            return record->lines[i].value;
    }
    return NULL;
}

void record_free(Record *record)
{
    for (size_t i = 0; i < record->count; i++) {
        free(record->lines[i].key);
        free(record->lines[i].value);
    }
    free(record->lines);
    *record = (Record){0};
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

void record_encode(const Record *record, Buffer *out)
{
    size_t start = out->length;
    buffer_printf(out, HEADER "%d\n", RECORD_VERSION);
    for (size_t i = 0; i < record->count; i++) {
        buffer_printf(out, "%s ", record->lines[i].key);
        add_escaped(out, record->lines[i].value);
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

RecordResult record_decode(const char *bytes, size_t length, Record *record)
{
    int version = read_version(bytes, length);
    if (version > RECORD_VERSION)
        return RECORD_NEWER;
    if (version == 0 || length <= CHECKSUM_LINE_LENGTH)
        return RECORD_DAMAGED;
    const char *end = bytes + length - CHECKSUM_LINE_LENGTH;
    char checksum[CHECKSUM_LINE_LENGTH + 1];
    checksum_line(bytes, (size_t)(end - bytes), checksum);
    if (end[-1] != '\n' || memcmp(end, checksum, CHECKSUM_LINE_LENGTH) != 0)
        return RECORD_DAMAGED;
    for (const char *line = (const char *)memchr(bytes, '\n', length) + 1; line < end;) {
        const char *line_end = memchr(line, '\n', (size_t)(end - line));
        const char *space = memchr(line, ' ', (size_t)(line_end - line));
        if (!space) {
            record_free(record);
            return RECORD_DAMAGED;
        }
        add_line(record, (RecordLine){unescaped(line, space), unescaped(space + 1, line_end)});
        line = line_end + 1;
    }
    return RECORD_READ;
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
