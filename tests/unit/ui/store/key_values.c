#include "ui/store/key_values.h"

#include <string.h>

#include "unit.h"

static Buffer sample(void)
{
    KeyValues values = {0};
    key_values_add(&values, "name", "%s", "two\nlines \\n and Ёлка");
    key_values_add(&values, "empty", "%s", "");
    Buffer bytes = {0};
    key_values_encode(&values, &bytes);
    key_values_free(&values);
    return bytes;
}

static void any_value_comes_back_as_it_was(void **unused)
{
    Buffer bytes = sample();
    KeyValues values = {0};
    assert_int_equal(key_values_decode(bytes.data, bytes.length, &values), KEY_VALUES_READ);
    assert_string_equal(key_values_find(&values, "name"), "two\nlines \\n and Ёлка");
    assert_string_equal(key_values_find(&values, "empty"), "");
    assert_null(key_values_find(&values, "other"));
    key_values_free(&values);
    buffer_free(&bytes);
}

static void every_cut_and_every_changed_bit_is_noticed(void **unused)
{
    Buffer bytes = sample();
    KeyValues values = {0};
    for (size_t at = 0; at < bytes.length; at++) {
        assert_int_equal(key_values_decode(bytes.data, at, &values), KEY_VALUES_DAMAGED);
        for (int bit = 0; bit < 8; bit++) {
            bytes.data[at] ^= 1 << bit;
            assert_int_not_equal(key_values_decode(bytes.data, bytes.length, &values),
                                 KEY_VALUES_READ);
            bytes.data[at] ^= 1 << bit;
        }
    }
    buffer_free(&bytes);
}

static void a_later_version_is_newer_whatever_follows(void **unused)
{
    const char *text = "pentablast-state 2\n{}";
    assert_int_equal(key_values_decode(text, strlen(text), &(KeyValues){0}), KEY_VALUES_NEWER);
}

static void numbers_are_scanned_one_by_one_and_in_range(void **unused)
{
    const char *text = "-3 12 99999999999999999999";
    int value = 0;
    assert_true(scan_int(&text, -5, 5, &value));
    assert_int_equal(value, -3);
    assert_false(scan_int(&text, 0, 11, &value));
    assert_true(scan_int(&text, 0, 12, &value));
    assert_false(scan_int(&text, 0, INT32_MAX, &value));
    assert_int_equal(value, 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_value_comes_back_as_it_was),
        cmocka_unit_test(every_cut_and_every_changed_bit_is_noticed),
        cmocka_unit_test(a_later_version_is_newer_whatever_follows),
        cmocka_unit_test(numbers_are_scanned_one_by_one_and_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
