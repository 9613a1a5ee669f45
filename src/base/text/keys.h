/* `name: value` lines, as typed or as a spreadsheet saves them. */
#pragma once

#include "base/text/source.h"

typedef struct {
    TextSpan span;
    bool quoted; /* it stood in a spreadsheet's quotes, so a quote inside it is doubled */
} TextValue;

/* False if the line is not a key. */
bool text_split_key(TextSpan line, TextSpan *name, TextValue *value);
/* The whole line as a value, for a title. */
TextValue text_line_value(TextSpan line);
/* Writes printable UTF-8. Returns false if it had to cut the value to fit. */
bool text_value_copy(TextValue value, char *out, size_t size);
/* Writes a line from which reading gives exactly `value`. */
void text_write_key(Buffer *out, const char *name, const char *value);

/* Near enough to tell words from drawings, in any alphabet. */
static inline bool text_is_letter(int32_t character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= 0xc0 && character < 0x2000 && character != 0xd7 && character != 0xf7) ||
           (character > 0x3040 && character < 0xd800);
}
