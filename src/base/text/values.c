#include "base/text/values.h"

#include "base/platform.h"

static bool is_zero(int32_t character)
{
    return character == '0';
}

/* One digit, as a program prints it: 2, 2., 2.0 or 2.000e+00. */
static int32_t whole_number(TextSpan rest)
{
    int32_t digit = text_take(&rest);
    if (text_take_prefix(&rest, ".")) {
        rest = text_trim_start(rest, is_zero);
        text_take_prefix(&rest, "e+00");
    }
    return text_is_digit(digit) && text_is_empty(rest) ? digit : 0;
}

int32_t text_value_as_cell(TextSpan value)
{
    static const char *const NOTHING[] = {"false", "none", "null", "nil"};
    if (value.end - value.begin < 2)
        return 0;
    for (size_t i = 0; i < COUNT_OF(NOTHING); i++)
        if (text_is_word(value, NOTHING[i]))
            return '.';
    if (text_take_prefix(&value, "-"))
        return whole_number(value) == '1' ? '.' : 0;
    return text_is_word(value, "true") ? '1' : whole_number(value);
}

static bool is_in_word(int32_t character)
{
    return !text_is_gap(character);
}

TextSpan text_take_word(TextSpan *rest)
{
    const char *begin = text_trim_start(*rest, text_is_gap).begin;
    *rest = text_trim_start((TextSpan){begin, rest->end}, is_in_word);
    return (TextSpan){begin, rest->begin};
}
