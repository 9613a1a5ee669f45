#include "unit.h"

#include <string.h>

#include "base/text/utf8.h"

static void every_character_is_read_as_it_was_written(void **unused)
{
    Buffer buffer = {0};
    for (int32_t character = 0; character <= 0x10ffff; character++) {
        if (character >= 0xd800 && character <= 0xdfff)
            continue;
        buffer_clear(&buffer);
        utf8_add(&buffer, character);
        const char *at = buffer.data;
        assert_int_equal(utf8_next(&at, at + buffer.length), character);
        assert_ptr_equal(at, buffer.data + buffer.length);
    }
    buffer_free(&buffer);
}

static void characters_take_one_to_four_bytes(void **unused)
{
    const int32_t characters[] = {'a', 0x436, 0x20ac, 0x1f4a3};
    Buffer buffer = {0};
    for (size_t i = 0; i < COUNT_OF(characters); i++)
        utf8_add(&buffer, characters[i]);
    assert_string_equal(buffer_text(&buffer), "aж€\U0001F4A3");
    buffer_free(&buffer);
}

static void a_malformed_sequence_costs_only_its_first_byte(void **unused)
{
    const char *malformed[] = {
        "\x80",             /* no lead */
        "\xe2\x82",         /* cut short */
        "\xe2\x82z",        /* interrupted */
        "\xc0\xaf",         /* overlong */
        "\xe0\x9f\xbf",     /* overlong */
        "\xf0\x8f\xbf\xbf", /* overlong */
        "\xed\xa0\x80",     /* a surrogate */
        "\xf4\x90\x80\x80", /* past U+10FFFF */
        "\xf8\x90\x80\x80", /* no such lead */
    };
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        const char *at = malformed[i];
        assert_int_equal(utf8_next(&at, at + strlen(at)), UTF8_INVALID);
        assert_ptr_equal(at, malformed[i] + 1);
    }
}

static void printable_text_has_no_controls_and_no_stray_bytes(void **unused)
{
    Buffer buffer = {0};
    utf8_add_printable(&buffer, "ж \x1f~\x7f\xc2\x9f\u00a0\xff");
    assert_string_equal(buffer_text(&buffer), "ж \uFFFD~\uFFFD\uFFFD\u00a0\uFFFD");
    buffer_free(&buffer);
}

static void showable_text_has_no_noncharacters_and_reorders_nothing(void **unused)
{
    Buffer buffer = {0};
    buffer_add_text(&buffer, "\n");
    for (int32_t i = 0; i < 9; i++) {
        char text[16];
        Buffer control = {0};
        utf8_add(&control, i < 5 ? 0x202a + i : 0x2066 + i - 5);
        SET_TEXT(text, "%s%d", buffer_text(&control), (int)i);
        utf8_add_showable(&buffer, text);
        buffer_free(&control);
    }
    utf8_add_showable(&buffer, "\uFFFF\uFFFE\uFDD0\uFDEF\U0010FFFF\x1b\u05D0\u200D\u202F");
    buffer_add_text(&buffer, ".");
    assert_string_equal(buffer_text(&buffer),
                        "\n012345678\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u05D0\u200D\u202F.");
    buffer_free(&buffer);
}

static void formatting_cuts_between_characters(void **unused)
{
    const char *text = "aж€\U0001F4A3";
    const size_t kept[] = {0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10};
    for (size_t room = 0; room < COUNT_OF(kept); room++) {
        char out[16];
        assert_int_equal(utf8_format(out, room + 1, "%s", text), room == strlen(text));
        assert_int_equal(strlen(out), kept[room]);
        assert_memory_equal(out, text, kept[room]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_is_read_as_it_was_written),
        cmocka_unit_test(characters_take_one_to_four_bytes),
        cmocka_unit_test(a_malformed_sequence_costs_only_its_first_byte),
        cmocka_unit_test(printable_text_has_no_controls_and_no_stray_bytes),
        cmocka_unit_test(showable_text_has_no_noncharacters_and_reorders_nothing),
        cmocka_unit_test(formatting_cuts_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
