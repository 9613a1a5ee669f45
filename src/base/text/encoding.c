#include "base/text/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>

static bool convert_all(iconv_t converter, const void *bytes, size_t length, Buffer *out)
{
    /* iconv's input is not const, though it is only read. */
    union {
        const void *given;
        char *next;
    } input = {bytes};

    while (length > 0) {
        char chunk[16384];
        char *end = chunk;
        size_t room = sizeof chunk;
        size_t replaced = iconv(converter, &input.next, &length, &end, &room);
        if (replaced == SIZE_MAX ? errno != E2BIG : replaced != 0)
            return false;
        buffer_add(out, chunk, sizeof chunk - room);
    }
    return true;
}

bool encoding_convert(const char *from, const char *to, const void *bytes, size_t length,
                      Buffer *out)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;

    size_t before = out->length;
    bool converted = convert_all(converter, bytes, length, out);
    iconv_close(converter);
    if (!converted && out->data) {
        out->length = before;
        out->data[before] = '\0';
    }
    return converted;
}
