#include "base/links/link.h"

#include <stdint.h>
#include <string.h>

#include "base/platform.h"

/* Chat programs take "_", "*" and "~" for markup, and drop punctuation from a link's end. */
static const char DIGITS[] = "0123456789abcdefghjkmnpqrstvwxyz";

enum {
    DIGIT_BITS = 5,
    BASE = 1 << DIGIT_BITS,
    LENGTH_DIGITS = 3,
    HEAD = 1 + LENGTH_DIGITS + 1, /* the version, the length and their check digit */
    TAIL = 6,                     /* the checksum */
    CRC_BITS = TAIL * DIGIT_BITS,
    CRC_POLYNOMIAL = 0x2030b9c7,
    BYTE_VALUES = 256,
    MOST_ZEROS = 8, /* before a place of up to BYTE_VALUES */
};

static uint32_t read_number(const char *digits, size_t count)
{
    uint32_t number = 0;
    for (size_t i = 0; i < count; i++)
        number = number * BASE + (uint32_t)(strchr(DIGITS, digits[i]) - DIGITS);
    return number;
}

static void add_number(Buffer *out, uint32_t number, int count)
{
    while (count-- > 0)
        buffer_add_char(out, DIGITS[(number >> (count * DIGIT_BITS)) % BASE]);
}

/* Odd weights, so that a change to any one digit shows. */
static uint32_t head_check(const char *link)
{
    uint32_t sum = 0;
    for (uint32_t i = 0; i < HEAD - 1; i++)
        sum += (2 * i + 1) * read_number(link + i, 1);
    return sum % BASE;
}

static uint32_t add_to_crc(uint32_t crc, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        crc ^= (uint32_t)(uint8_t)bytes[i] << (CRC_BITS - 8);
        for (int bit = 0; bit < 8; bit++)
            crc = ((crc << 1) ^ (crc >> (CRC_BITS - 1) ? CRC_POLYNOMIAL : 0)) % (1U << CRC_BITS);
    }
    return crc;
}

/* Unlike a hash, a CRC is certain to notice one changed character. */
static uint32_t checksum(const char *game, const char *link, size_t length)
{
    return add_to_crc(add_to_crc((1U << CRC_BITS) - 1, game, strlen(game)), link, length);
}

/* Every byte value, the latest used first. A drawing's few marks stay near the front. */
typedef struct {
    uint8_t bytes[BYTE_VALUES];
} Recent;

static Recent recent_start(void)
{
    Recent recent;
    for (int i = 0; i < BYTE_VALUES; i++)
        recent.bytes[i] = (uint8_t)i;
    return recent;
}

/* Places count from 1. */
static char recent_use(Recent *recent, uint32_t place)
{
    uint8_t byte = recent->bytes[place - 1];
    memmove(recent->bytes + 1, recent->bytes, place - 1);
    recent->bytes[0] = byte;
    return (char)byte;
}

static void pack(const char *text, Buffer *body)
{
    Recent recent = recent_start();
    uint32_t waiting = 0;
    int bits = 0;
    for (; *text; text++) {
        uint32_t place = 1;
        while (recent.bytes[place - 1] != (uint8_t)*text)
            place++;
        recent_use(&recent, place);
        int width = 1;
        for (uint32_t rest = place; rest > 1; rest /= 2)
            width += 2;
        waiting = waiting << width | place;
        for (bits += width; bits >= DIGIT_BITS; bits -= DIGIT_BITS)
            add_number(body, waiting >> (bits - DIGIT_BITS), 1);
    }
    if (bits > 0)
        add_number(body, waiting << (DIGIT_BITS - bits), 1);
}

static uint32_t bit_at(const char *body, size_t at)
{
    return (read_number(body + at / DIGIT_BITS, 1) >> (DIGIT_BITS - 1 - at % DIGIT_BITS)) & 1;
}

static bool unpack(const char *body, size_t length, Buffer *text)
{
    Recent recent = recent_start();
    size_t end = length * DIGIT_BITS;
    for (size_t at = 0;;) {
        size_t zeros = 0;
        for (; at < end && !bit_at(body, at); at++)
            zeros++;
        if (at == end)
            return zeros < DIGIT_BITS;
        if (zeros > MOST_ZEROS || at + zeros >= end)
            return false;
        uint32_t place = 1;
        for (at++; zeros > 0; zeros--)
            place = place * 2 + bit_at(body, at++);
        if (place > BYTE_VALUES || recent.bytes[place - 1] == 0)
            return false;
        buffer_add_char(text, recent_use(&recent, place));
    }
}

bool link_encode(const char *game, const char *text, Buffer *out)
{
    Buffer body = {0};
    pack(text, &body);
    size_t length = HEAD + body.length + TAIL;
    if (length <= LINK_MAX_LENGTH) {
        size_t start = out->length;
        add_number(out, LINK_VERSION, 1);
        add_number(out, (uint32_t)length, LENGTH_DIGITS);
        add_number(out, head_check(out->data + start), 1);
        buffer_add_text(out, buffer_text(&body));
        add_number(out, checksum(game, out->data + start, length - TAIL), TAIL);
    }
    buffer_free(&body);
    return length <= LINK_MAX_LENGTH;
}

static bool is_letter_or_digit(char c)
{
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* Browsers turn quotes, brackets and all that is not ASCII into "%22" and the like. */
static bool is_punctuation(const char *text)
{
    for (; *text; text++) {
        if (*text == '%' && strspn(text + 1, "0123456789ABCDEFabcdef") >= 2)
            text += 2;
        else if (is_letter_or_digit(*text))
            return false;
    }
    return true;
}

/* The head has a check of its own, so a changed length is not taken for a cut. */
static LinkResult check_frame(const char *game, const char *link, size_t length)
{
    if (length > LINK_MAX_LENGTH)
        return LINK_TOO_LONG;
    if (!is_punctuation(link + length))
        return LINK_ALTERED;
    if (length < HEAD)
        return LINK_CUT_SHORT;
    size_t stated = read_number(link + 1, LENGTH_DIGITS);
    if (read_number(link + HEAD - 1, 1) != head_check(link) || stated < HEAD + TAIL ||
        length > stated)
        return LINK_ALTERED;
    if (length < stated)
        return LINK_CUT_SHORT;
    uint32_t version = read_number(link, 1);
    if (version == 0 ||
        read_number(link + length - TAIL, TAIL) != checksum(game, link, length - TAIL))
        return LINK_ALTERED;
    return version > LINK_VERSION ? LINK_NEWER : LINK_READ;
}

LinkResult link_decode(const char *game, const char *link, Buffer *out)
{
    size_t length = strspn(link, DIGITS);
    LinkResult result = check_frame(game, link, length);
    Buffer text = {0};
    if (result == LINK_READ && !unpack(link + HEAD, length - HEAD - TAIL, &text))
        result = LINK_ALTERED;
    if (result == LINK_READ)
        buffer_add_text(out, buffer_text(&text));
    buffer_free(&text);
    return result;
}

const char *link_refusal(LinkResult result)
{
    static const char *const REASONS[] = {
        [LINK_CUT_SHORT] = N_("The link is cut short. Copy all of it, or ask for it again."),
        [LINK_ALTERED] = N_("The link has been altered since it was made. Ask for it again."),
        [LINK_TOO_LONG] = N_("The link is too long to be one that this game made."),
        [LINK_NEWER] =
            N_("The link is from a newer version of Pentablast. Open it in a newer copy."),
    };
    return result == LINK_READ ? NULL : _(REASONS[result]);
}
