/* A text file as UTF-8, whatever encoding it came in, and stretches of it. */
#pragma once

#include <string.h>

#include "base/text/utf8.h"

/* Valid UTF-8, with no NUL at its end. */
typedef struct {
    const char *begin;
    const char *end;
} TextSpan;

/* UTF-8 is read where it lies, so that a large file is not held twice: `text` then points into the
 * bytes, which must outlast it. */
typedef struct {
    TextSpan text;
    Buffer converted;
    bool was_windows_1251; /* a guess, which the user should hear of */
} TextSource;

/* False, with nothing to free, unless the bytes decode and hold no control character but tab, CR
 * and LF. */
bool text_source_open(TextSource *source, const uint8_t *bytes, size_t length);
void text_source_free(TextSource *source);

static inline bool text_is_empty(TextSpan span)
{
    return span.begin == span.end;
}

static inline bool text_holds(TextSpan span, char ascii)
{
    return memchr(span.begin, ascii, (size_t)(span.end - span.begin)) != NULL;
}

/* Removes the first character and returns it; 0 if there is none. */
static inline int32_t text_take(TextSpan *span)
{
    if (span->begin == span->end)
        return 0;
    uint8_t byte = (uint8_t)*span->begin;
    if (byte >= 0x80)
        return utf8_next(&span->begin, span->end);
    span->begin++;
    return byte;
}

static inline int32_t text_first(TextSpan span)
{
    return text_take(&span);
}

/* Includes the no-break and fixed-width spaces that come with text pasted from a page. */
static inline bool text_is_space(int32_t character)
{
    if (character < 0x80)
        return character == ' ';
    return character == 0xa0 || (character >= 0x2000 && character <= 0x200a) ||
           character == 0x202f || character == 0x3000;
}

static inline bool text_is_blank(int32_t character)
{
    return character == '\t' || text_is_space(character);
}

static inline bool text_is_separator(int32_t character)
{
    return character == ',' || character == ';' || character == '\t';
}

static inline bool text_is_filler(int32_t character)
{
    return text_is_separator(character) || text_is_space(character);
}

typedef bool TextTest(int32_t character);

static inline TextSpan text_trim_start(TextSpan span, TextTest *unwanted)
{
    for (TextSpan rest = span; !text_is_empty(rest) && unwanted(text_take(&rest));)
        span = rest;
    return span;
}

TextSpan text_trim_end(TextSpan span, TextTest *unwanted);
/* Removes `prefix`, which is lower-case ASCII, if the span starts with it in any letter case. */
bool text_take_prefix(TextSpan *span, const char *prefix);
