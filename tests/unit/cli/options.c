#include "cli/options.h"
#include "unit.h"

static const CliOption COUNT = {.name = "count", .kind = CLI_WHOLE, .lowest = 1, .highest = 10};
static const CliOption SEED = {.name = "seed", .kind = CLI_WHOLE, .highest = LLONG_MAX};
static const CliOption TIME = {.name = "time", .kind = CLI_FRACTION, .highest = 60};
static const CliOption OUTPUT = {.name = "output", .letter = 'o', .kind = CLI_TEXT};
static const CliOption ALL = {.name = "all"};
static const CliCommand COMMAND = {.name = "try", .options = {&COUNT, &SEED, &TIME, &OUTPUT, &ALL}};
static const CliProgram PROGRAM = {.name = "test"};

static bool accepts(CliCall *call, char *first, char *second)
{
    char *argv[] = {"try", first, second, NULL};
    const char *operands[3];
    *call = (CliCall){.program = &PROGRAM, .command = &COMMAND, .operands = operands};
    CliArguments result = cli_read_arguments(call, second ? 3 : 2, argv);
    call->operands = NULL;
    return result == CLI_ARGUMENTS_READ;
}

static void an_option_that_is_not_given_has_its_default(void **unused)
{
    CliCall call;
    assert_true(accepts(&call, "--all", "-oa.txt"));
    assert_true(cli_given(&call, &ALL));
    assert_string_equal(cli_text(&call, &OUTPUT, NULL), "a.txt");
    assert_int_equal(cli_whole(&call, &COUNT, 7), 7);
    assert_false(accepts(&call, "-o", NULL));
}

static void a_whole_number_is_decimal_and_within_its_range(void **unused)
{
    CliCall call;
    assert_true(accepts(&call, "--count", "010"));
    assert_int_equal(cli_whole(&call, &COUNT, 0), 10);
    assert_true(accepts(&call, "--seed=9223372036854775807", NULL));
    assert_int_equal(cli_whole(&call, &SEED, 0), LLONG_MAX);
    assert_false(accepts(&call, "--seed=9223372036854775808", NULL));
    for (char **text = (char *[]){"0", "11", "-1", "", "-", "2x", "2.0", NULL}; *text; text++)
        assert_false(accepts(&call, "--count", *text));
}

static void a_fraction_has_digits_and_at_most_one_point(void **unused)
{
    CliCall call;
    assert_true(accepts(&call, "--time", "12.25"));
    assert_true(cli_fraction(&call, &TIME, 0) == 12.25);
    assert_true(accepts(&call, "--time", ".5"));
    assert_true(cli_fraction(&call, &TIME, 0) == 0.5);
    assert_true(accepts(&call, "--time", "60"));
    assert_true(cli_fraction(&call, &TIME, 0) == 60);
    for (char **text = (char *[]){"60.1", "-1", "", ".", "1.2.3", "nan", "5s", NULL}; *text; text++)
        assert_false(accepts(&call, "--time", *text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_option_that_is_not_given_has_its_default),
        cmocka_unit_test(a_whole_number_is_decimal_and_within_its_range),
        cmocka_unit_test(a_fraction_has_digits_and_at_most_one_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
