#include "unit.h"

#include <stdlib.h>

#include "base/buffer.h"

static void an_unused_buffer_is_the_empty_text(void **unused)
{
    Buffer buffer = {0};
    buffer_clear(&buffer);
    assert_string_equal(buffer_text(&buffer), "");
    char *text = buffer_take(&buffer);
    assert_string_equal(text, "");
    free(text);
}

static void bytes_may_hold_a_nul_and_end_with_a_spare_one(void **unused)
{
    Buffer buffer = {0};
    buffer_add(&buffer, "a\0b", 3);
    buffer_add(&buffer, NULL, 0);
    buffer_add_char(&buffer, 'c');
    buffer_add_text(&buffer, "de");
    assert_int_equal(buffer.length, 6);
    assert_memory_equal(buffer.data, "a\0bcde", 7);
    buffer_free(&buffer);
}

static void printing_appends_text_of_any_length(void **unused)
{
    for (int width = 1; width < 300; width++) {
        Buffer buffer = {0};
        buffer_add_char(&buffer, '<');
        buffer_printf(&buffer, "%*d>", width, 7);
        assert_int_equal(buffer.length, width + 2);
        assert_int_equal(buffer.data[0], '<');
        assert_string_equal(buffer.data + width, "7>");
        buffer_free(&buffer);
    }
}

static void clearing_and_taking_leave_a_buffer_ready_for_more(void **unused)
{
    Buffer buffer = {0};
    buffer_add_text(&buffer, "first");
    buffer_clear(&buffer);
    assert_string_equal(buffer_text(&buffer), "");
    buffer_add_text(&buffer, "second");
    char *taken = buffer_take(&buffer);
    buffer_add_text(&buffer, "third");
    assert_string_equal(taken, "second");
    assert_string_equal(buffer_text(&buffer), "third");
    free(taken);
    buffer_free(&buffer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unused_buffer_is_the_empty_text),
        cmocka_unit_test(bytes_may_hold_a_nul_and_end_with_a_spare_one),
        cmocka_unit_test(printing_appends_text_of_any_length),
        cmocka_unit_test(clearing_and_taking_leave_a_buffer_ready_for_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
