#include "web/json.h"

#include <math.h>
#include <string.h>

static void begin_value(Buffer *out, const char *key)
{
    if (out->length > 0 && !strchr("{[", out->data[out->length - 1]))
        buffer_add_char(out, ',');
    if (key)
        buffer_printf(out, "\"%s\":", key);
}

void json_open(Buffer *out, const char *key, char bracket)
{
    begin_value(out, key);
    buffer_add_char(out, bracket);
}

void json_close(Buffer *out, char bracket)
{
    buffer_add_char(out, bracket);
}

void json_text(Buffer *out, const char *key, const char *text)
{
    json_open(out, key, '"');
    for (; text && *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\')
            buffer_printf(out, "\\u%04x", (unsigned)*text);
        else
            buffer_add_char(out, *text);
    }
    json_close(out, '"');
}

void json_number(Buffer *out, const char *key, double number)
{
    begin_value(out, key);
    if (isfinite(number))
        buffer_printf(out, "%.12g", number);
    else
        buffer_add_text(out, "null");
}

void json_flag(Buffer *out, const char *key, bool flag)
{
    begin_value(out, key);
    buffer_add_text(out, flag ? "true" : "false");
}
