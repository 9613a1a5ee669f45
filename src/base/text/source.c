#include "base/text/source.h"

#include <string.h>

#include "base/text/encoding.h"

static bool starts_with(const uint8_t *bytes, size_t length, const char *mark)
{
    return length >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

static bool is_padding(uint8_t byte)
{
    return byte == 0x00 || byte == 0x1a;
}

static TextSpan span_of(const void *bytes, size_t length)
{
    return (TextSpan){bytes, (const char *)bytes + length};
}

static bool is_clean(TextSpan span)
{
    while (!text_is_empty(span)) {
        int32_t character = text_take(&span);
        if ((character >= ' ' && character <= '~') || character == '\n' || character == '\r' ||
            character == '\t')
            continue;
        if (character == UTF8_INVALID || utf8_is_control(character))
            return false;
    }
    return true;
}

static bool is_utf8(TextSpan span)
{
    while (!text_is_empty(span))
        if (text_take(&span) == UTF8_INVALID)
            return false;
    return true;
}

/* Such a byte is a control character in UTF-8 and Windows-1251 alike. */
static bool holds_control_byte(const uint8_t *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (bytes[i] < ' ' && bytes[i] != '\t' && bytes[i] != '\n' && bytes[i] != '\r')
            return true;
    return false;
}

static bool convert(TextSource *source, const char *encoding, const uint8_t *bytes, size_t length)
{
    if (!encoding_convert(encoding, ENCODING_UTF8, bytes, length, &source->converted))
        return false;
    source->text = span_of(buffer_text(&source->converted), source->converted.length);
    return true;
}

static bool open_bytes(TextSource *source, const uint8_t *bytes, size_t length)
{
    while (length > 0 && is_padding(bytes[length - 1]))
        length--;
    source->text = span_of(bytes, length);
    if (starts_with(bytes, length, "\xef\xbb\xbf")) {
        source->text.begin += 3;
        return true;
    }
    if (is_utf8(source->text))
        return true;
    source->was_windows_1251 = true;
    /* Every binary file is tried as text first, and is not worth a converted copy. */
    return !holds_control_byte(bytes, length) &&
           convert(source, ENCODING_WINDOWS_1251, bytes, length);
}

static bool open_utf16(TextSource *source, const char *encoding, const uint8_t *bytes,
                       size_t length)
{
    /* Padding goes in whole units: half of an ordinary character may be 00 or 1A too. */
    if (length % 2 == 1 && is_padding(bytes[length - 1]))
        length--;
    while (length >= 2 && is_padding(bytes[length - 1]) && is_padding(bytes[length - 2]))
        length -= 2;
    return convert(source, encoding, bytes, length);
}

bool text_source_open(TextSource *source, const uint8_t *bytes, size_t length)
{
    *source = (TextSource){0};
    bool is_text = false;
    if (starts_with(bytes, length, "\xff\xfe"))
        is_text = open_utf16(source, ENCODING_UTF16_LE, bytes + 2, length - 2);
    else if (starts_with(bytes, length, "\xfe\xff"))
        is_text = open_utf16(source, ENCODING_UTF16_BE, bytes + 2, length - 2);
    else if (length > 0)
        is_text = open_bytes(source, bytes, length);
    is_text = is_text && is_clean(source->text);
    if (!is_text)
        text_source_free(source);
    return is_text;
}

void text_source_free(TextSource *source)
{
    buffer_free(&source->converted);
}

TextSpan text_trim_end(TextSpan span, TextTest *unwanted)
{
    while (!text_is_empty(span)) {
        TextSpan last = {span.end - 1, span.end};
        while (last.begin > span.begin && ((uint8_t)*last.begin & 0xc0) == 0x80)
            last.begin--;
        if (!unwanted(text_first(last)))
            break;
        span.end = last.begin;
    }
    return span;
}

bool text_take_prefix(TextSpan *span, const char *prefix)
{
    TextSpan rest = *span;
    for (; *prefix; prefix++) {
        int32_t character = text_take(&rest);
        if (character >= 'A' && character <= 'Z')
            character += 'a' - 'A';
        if (character != *prefix)
            return false;
    }
    *span = rest;
    return true;
}
