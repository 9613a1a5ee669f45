#include "base/text/source.h"

#include <string.h>

#include "base/cell.h"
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

static const char *find_flaw(TextSpan span)
{
    while (!text_is_empty(span)) {
        const char *at = span.begin;
        int32_t character = text_take(&span);
        if ((character >= ' ' && character <= '~') || text_is_gap(character))
            continue;
        if (character == UTF8_INVALID || utf8_is_control(character))
            return at;
    }
    return NULL;
}

static bool is_utf8(TextSpan span)
{
    while (!text_is_empty(span))
        if (text_take(&span) == UTF8_INVALID)
            return false;
    return true;
}

/* The games' binary files are made of bytes 00 to 0C and FF. The start is enough to tell, and is
 * all that counts: text may follow a binary file. */
bool text_is_likely(const uint8_t *bytes, size_t length)
{
    enum { SAMPLE = 256, ESCAPE = 0x1b };
    if (starts_with(bytes, length, "\xff\xfe") || starts_with(bytes, length, "\xfe\xff"))
        return true;
    length = length < SAMPLE ? length : SAMPLE;
    size_t zeros = 0;
    size_t odd = 0;
    for (size_t i = 0; i < length; i++) {
        uint8_t byte = bytes[i];
        zeros += byte == 0;
        odd += byte == 0xff || (byte > 0 && byte < ' ' && byte != ESCAPE && !text_is_gap(byte));
    }
    return length > 0 && zeros <= length / 2 && odd <= (length - zeros + 12) / 16;
}

static bool convert(TextSource *source, const char *encoding, const uint8_t *bytes, size_t length)
{
    if (!encoding_convert(encoding, ENCODING_UTF8, bytes, length, &source->converted))
        return false;
    source->text = span_of(buffer_text(&source->converted), source->converted.length);
    return true;
}

static void open_bytes(TextSource *source, const uint8_t *bytes, size_t length)
{
    while (length > 0 && is_padding(bytes[length - 1]))
        length--;
    source->text = span_of(bytes, length);
    if (starts_with(bytes, length, "\xef\xbb\xbf"))
        source->text.begin += 3;
    else if (!is_utf8(source->text))
        source->was_windows_1251 = convert(source, ENCODING_WINDOWS_1251, bytes, length);
}

static void open_utf16(TextSource *source, const char *encoding, const uint8_t *bytes,
                       size_t length)
{
    /* Padding goes in whole units: half of an ordinary character may be 00 or 1A too. */
    if (length % 2 == 1 && is_padding(bytes[length - 1]))
        length--;
    while (length >= 2 && is_padding(bytes[length - 1]) && is_padding(bytes[length - 2]))
        length -= 2;
    convert(source, encoding, bytes, length);
}

bool text_source_open(TextSource *source, const uint8_t *bytes, size_t length)
{
    *source = (TextSource){0};
    if (length == 0)
        return false;
    /* Bytes that cannot be converted stay as they are, and show their flaw. */
    source->text = span_of(bytes, length);
    if (starts_with(bytes, length, "\xff\xfe"))
        open_utf16(source, ENCODING_UTF16_LE, bytes + 2, length - 2);
    else if (starts_with(bytes, length, "\xfe\xff"))
        open_utf16(source, ENCODING_UTF16_BE, bytes + 2, length - 2);
    else
        open_bytes(source, bytes, length);
    source->flaw = find_flaw(source->text);
    if (!source->flaw || text_is_likely(bytes, length))
        return true;
    text_source_free(source);
    return false;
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

bool text_is_word(TextSpan span, const char *word)
{
    return text_take_prefix(&span, word) && text_is_empty(span);
}

bool text_take_number(TextSpan *span, int ceiling, int *number)
{
    const char *start = span->begin;
    for (*number = 0; text_is_digit(text_first(*span));)
        *number = min_int(*number * 10 + (text_take(span) - '0'), ceiling);
    return span->begin != start;
}
