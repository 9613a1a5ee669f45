/* The characters of a text file, whatever its encoding, and stretches of them. */
#pragma once

#include <string.h>

#include "base/text/utf8.h"

/* UTF-8 and Windows-1251 are read where they lie, so that a large file is not held twice. In both,
 * an ASCII byte is always that character. */
typedef struct {
    const char *begin;
    const char *end;
    /* What bytes from 128 up stand for, or NULL for UTF-8. */
    const int32_t *code_page;
} TextSpan;

/* `text` points into the source and the bytes, so neither may move. */
typedef struct {
    TextSpan text;
    int32_t code_page[128];
    Buffer converted;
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
    if (byte >= 0x80 && !span->code_page)
        return utf8_next(&span->begin, span->end);
    span->begin++;
    return byte < 0x80 ? byte : span->code_page[byte - 0x80];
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
