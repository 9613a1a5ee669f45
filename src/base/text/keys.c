#include "base/text/keys.h"

#include <string.h>

enum { LONGEST_NAME = 40 };

static TextSpan trim(TextSpan span)
{
    return text_trim(span, text_is_filler);
}

static bool is_empty_cell_part(int32_t character)
{
    return character == '"' || text_is_filler(character);
}

/* `rest` starts inside quotes. False unless they close and only empty cells follow. */
static bool read_quoted(TextSpan rest, TextValue *value)
{
    for (const char *at = rest.begin; at < rest.end; at++) {
        if (*at != '"')
            continue;
        if (at + 1 < rest.end && at[1] == '"') {
            at++;
            continue;
        }
        TextSpan after = {at, rest.end};
        if (!text_is_empty(text_trim_start(after, is_empty_cell_part)))
            return false;
        *value = (TextValue){{rest.begin, at}, true};
        return true;
    }
    return false;
}

TextValue text_line_value(TextSpan line)
{
    TextValue value = {trim(line)};
    TextSpan rest = value.span;
    if (text_take(&rest) == '"')
        read_quoted(rest, &value);
    return value;
}

/* Digits and spaces do not mix in a name, so "Level 2: The bridge" is left to be a title. */
static bool take_name(TextSpan *rest, TextSpan *name)
{
    bool has_digit = false;
    bool has_gap = false;
    *name = *rest;
    if (!text_is_letter(text_first(*rest)))
        return false;
    for (int length = 0; length <= LONGEST_NAME; length++) {
        name->end = rest->begin;
        int32_t character = text_take(rest);
        if (character == ':') {
            *name = text_trim_end(*name, text_is_blank);
            return !(has_digit && has_gap);
        }
        if (character >= '0' && character <= '9')
            has_digit = true;
        else if (text_is_blank(character))
            has_gap = true;
        else if (!text_is_letter(character) && character != '_' && character != '-')
            return false;
    }
    return false;
}

bool text_split_key(TextSpan line, TextSpan *name, TextValue *value)
{
    TextSpan rest = text_trim_start(line, text_is_filler);
    bool in_quotes = text_take_prefix(&rest, "\"");
    if (!take_name(&rest, name))
        return false;
    if (in_quotes && !text_take_prefix(&rest, "\"")) {
        text_take_prefix(&rest, " ");
        return read_quoted(rest, value);
    }
    /* Quotes are a spreadsheet's only around a whole cell. In `title: "Go"` they are the user's. */
    bool in_own_cell = text_is_separator(text_first(text_trim_start(rest, text_is_space)));
    *value = in_own_cell ? text_line_value(rest) : (TextValue){trim(rest)};
    return true;
}

bool text_value_copy(TextValue value, char *out, size_t size)
{
    Buffer text = {0};
    while (!text_is_empty(value.span) && text.length < size) {
        int32_t character = text_take(&value.span);
        if (character == '"' && value.quoted)
            text_take(&value.span);
        utf8_add(&text, character < ' ' ? ' ' : character);
    }
    bool whole = utf8_format(out, size, "%s", buffer_text(&text));
    buffer_free(&text);
    return whole;
}

void text_write_key(Buffer *out, const char *name, const char *value)
{
    TextSpan span = {value, value + strlen(value)};
    TextSpan kept = trim(span);
    if (kept.begin == span.begin && kept.end == span.end) {
        buffer_printf(out, "%s: %s\n", name, value);
        return;
    }
    buffer_printf(out, "\"%s: ", name);
    for (; *value; value++) {
        if (*value == '"')
            buffer_add_char(out, '"');
        buffer_add_char(out, *value);
    }
    buffer_add_text(out, "\"\n");
}
