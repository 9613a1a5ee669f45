/* Growing bytes or text. Start from {0}. Once written to, `data` ends with a spare NUL. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#include "base/memory.h"

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t length);
void buffer_add_char(Buffer *buffer, char character);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Never NULL. */
const char *buffer_text(const Buffer *buffer);
/* Hands the text to the caller to free, and leaves the buffer empty. */
char *buffer_take(Buffer *buffer);
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);
