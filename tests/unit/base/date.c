#include "base/date.h"

#include <time.h>

#include "unit.h"

static void counting_back_agrees_with_the_c_library(void **unused)
{
    const time_t march_2100 = 4107542400;
    for (int days = 0; days < 40000; days += days < 1500 ? 1 : 97) {
        time_t moment = march_2100 - (time_t)days * 86400;
        struct tm parts = *gmtime(&moment);
        int expected = date_of(parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday);
        assert_int_equal(date_days_before(21000301, days), expected);
        int read = 0;
        assert_true(date_read(date_text(expected).text, &read));
        assert_int_equal(read, expected);
    }
}

static void only_days_that_exist_are_read(void **unused)
{
    static const char *const WRONG[] = {"",           "2027",        "2027-02",    "2027-02-29",
                                        "2100-02-29", "2027-13-01",  "2027-04-31", "0-01-01",
                                        "2027-1-0",   "2027-01-01x", "10000-01-01"};
    int date = 0;
    for (size_t i = 0; i < sizeof WRONG / sizeof *WRONG; i++)
        assert_false(date_read(WRONG[i], &date));
    assert_true(date_read("2000-2-29", &date));
    assert_int_equal(date, 20000229);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counting_back_agrees_with_the_c_library),
        cmocka_unit_test(only_days_that_exist_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
