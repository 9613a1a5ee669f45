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
    const char *flaw;      /* the first control character or undecodable byte, or NULL */
} TextSource;

/* Whether a person would call these bytes text, even if a few of them are wrong. */
bool text_is_likely(const uint8_t *bytes, size_t length);
/* False, with nothing to free, unless the bytes are flawless or likely text. */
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

/* Includes the no-break and fixed-width spaces that come with text pasted from a page, and page
 * breaks. */
static inline bool text_is_space(int32_t character)
{
    if (character < 0x80)
        return character == ' ' || character == '\f' || character == '\v';
    return character == 0xa0 || (character >= 0x2000 && character <= 0x200a) ||
           character == 0x202f || character == 0x3000;
}

static inline bool text_is_blank(int32_t character)
{
    return character == '\t' || text_is_space(character);
}

static inline bool text_is_line_end(int32_t character)
{
    return character == '\n' || character == '\r';
}

static inline bool text_is_gap(int32_t character)
{
    return text_is_blank(character) || text_is_line_end(character);
}

static inline bool text_is_digit(int32_t character)
{
    return character >= '0' && character <= '9';
}

static inline bool text_is_one_of(int32_t character, const char *ascii)
{
    return character > 0 && character < 0x80 && strchr(ascii, character) != NULL;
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

static inline TextSpan text_trim(TextSpan span, TextTest *unwanted)
{
    return text_trim_end(text_trim_start(span, unwanted), unwanted);
}

/* Removes the digits at the start; false if there are none. A number over `ceiling`, which must be
 * below INT_MAX / 10, is read as `ceiling`. */
bool text_take_number(TextSpan *span, int ceiling, int *number);
/* Whether the span is `word`, which is lower-case ASCII, in any letter case. */
bool text_is_word(TextSpan span, const char *word);
/* Removes `prefix`, which is lower-case ASCII, if the span starts with it in any letter case. */
bool text_take_prefix(TextSpan *span, const char *prefix);
