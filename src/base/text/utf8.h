/* UTF-8, the encoding of every string inside the programs. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

enum { UTF8_INVALID = -1 };

/* Reads the character at `*text`, which is before `end`, and steps past it. A byte that starts no
 * valid character gives UTF8_INVALID. */
int32_t utf8_next(const char **text, const char *end);
void utf8_add(Buffer *buffer, int32_t character);
/* C0, DEL and C1. */
bool utf8_is_control(int32_t character);
/* Appends one clean line: control characters and invalid bytes become U+FFFD. */
void utf8_add_printable(Buffer *buffer, const char *text);
/* For text on its way to the eye, never to a file or JSON. Drops bidi embeddings, overrides and
 * isolates, which reorder the text around them. Noncharacters, which XML and cairo refuse, become
 * U+FFFD. The text never grows. */
void utf8_make_showable(char *text);
/* Appends text that is both printable and showable. */
void utf8_add_showable(Buffer *buffer, const char *text);
/* snprintf that never cuts inside a character. Returns false if it had to cut. */
bool utf8_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

#define SET_TEXT(array, ...) utf8_format(array, sizeof(array), __VA_ARGS__)
