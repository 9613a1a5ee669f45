#include "base/text/utf8.h"

#include <stdio.h>
#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

static int continuations_after(uint8_t lead)
{
    return lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : lead >= 0xc0 ? 1 : 0;
}

int32_t utf8_next(const char **text, const char *end)
{
    static const int32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    uint8_t lead = (uint8_t)(*(*text)++);
    if (lead < 0x80)
        return lead;
    int more = continuations_after(lead);
    if (more == 0 || lead > 0xf4 || end - *text < more)
        return UTF8_INVALID;
    int32_t character = lead & (0x3f >> more);
    for (int i = 0; i < more; i++) {
        if (!is_continuation((*text)[i]))
            return UTF8_INVALID;
        character = character << 6 | ((*text)[i] & 0x3f);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < SMALLEST[more] || character > 0x10ffff || surrogate)
        return UTF8_INVALID;
    *text += more;
    return character;
}

void utf8_add(Buffer *buffer, int32_t character)
{
    static const int32_t LEADS[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_add_char(buffer, (char)(LEADS[more] | character >> 6 * more));
    while (more-- > 0)
        buffer_add_char(buffer, (char)(0x80 | (character >> 6 * more & 0x3f)));
}

bool utf8_is_control(int32_t character)
{
    return (character >= 0 && character < 0x20) || (character >= 0x7f && character < 0xa0);
}

void utf8_add_printable(Buffer *buffer, const char *text)
{
    const char *end = text + strlen(text);
    while (text < end) {
        int32_t character = utf8_next(&text, end);
        bool printable = character != UTF8_INVALID && !utf8_is_control(character);
        utf8_add(buffer, printable ? character : REPLACEMENT_CHARACTER);
    }
}

static bool is_noncharacter(int32_t character)
{
    return (character >= 0xfdd0 && character <= 0xfdef) ||
           (character > 0 && (character & 0xfffe) == 0xfffe);
}

static bool sets_direction(int32_t character)
{
    return (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

void utf8_make_showable(char *text)
{
    static const char REPLACEMENT[] = "\uFFFD";
    const char *end = text + strlen(text);
    for (const char *next = text; next < end;) {
        const char *kept = next;
        int32_t character = utf8_next(&next, end);
        size_t length = sets_direction(character) ? 0 : (size_t)(next - kept);
        if (is_noncharacter(character)) {
            kept = REPLACEMENT;
            length = sizeof REPLACEMENT - 1;
        }
        memmove(text, kept, length);
        text += length;
    }
    *text = '\0';
}

void utf8_add_showable(Buffer *buffer, const char *text)
{
    if (!*text)
        return;
    size_t start = buffer->length;
    utf8_add_printable(buffer, text);
    char *added = (char *)buffer->data + start;
    utf8_make_showable(added);
    buffer->length = start + strlen(added);
}

bool utf8_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(out, size, format, arguments);
    va_end(arguments);
    if (length >= 0 && (size_t)length < size)
        return true;
    size_t end = length < 0 ? 0 : size - 1;
    size_t after_lead = end;
    while (after_lead > 0 && is_continuation(out[after_lead - 1]))
        after_lead--;
    if (after_lead > 0 &&
        end - after_lead < (size_t)continuations_after((uint8_t)out[after_lead - 1]))
        end = after_lead - 1;
    out[end] = '\0';
    return false;
}
