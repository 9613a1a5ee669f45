#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *extend(Buffer *buffer, size_t length)
{
    buffer->data = grow(buffer->data, &buffer->capacity, buffer->length + length + 1, 1);
    char *room = buffer->data + buffer->length;
    buffer->length += length;
    room[length] = '\0';
    return room;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t length)
{
    char *room = extend(buffer, length);
    if (length > 0)
        memcpy(room, bytes, length);
}

void buffer_add_char(Buffer *buffer, char character)
{
    *extend(buffer, 1) = character;
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length >= 0)
        vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

char *buffer_take(Buffer *buffer)
{
    char *text = buffer->data ? buffer->data : copy_string("");
    *buffer = (Buffer){0};
    return text;
}

void buffer_clear(Buffer *buffer)
{
    buffer->length = 0;
    if (buffer->data)
        buffer->data[0] = '\0';
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
