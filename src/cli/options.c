#include "cli/options.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "cli/output.h"

#define DIGITS "0123456789"

/* getopt_long calls an operand 1, and our long options FIRST_LONG plus their index. */
enum { OPERAND = 1, FIRST_LONG = 256, COMMON_OPTIONS = 2 };

const CliOption CLI_JSON_OPTION = {.name = "json", .help = N_("print one JSON object a line")};
const CliOption CLI_HELP_OPTION = {.name = "help", .letter = 'h', .help = N_("show this help")};

typedef struct {
    const CliOption *options[CLI_MAX_OPTIONS + COMMON_OPTIONS];
    int count;
    struct option longs[CLI_MAX_OPTIONS + COMMON_OPTIONS + 1];
    char shorts[2 * (CLI_MAX_OPTIONS + COMMON_OPTIONS) + 3];
} Syntax;

int cli_option_count(const CliCommand *command)
{
    int count = 0;
    while (count < CLI_MAX_OPTIONS && command->options[count])
        count++;
    return count;
}

static void add_option(Syntax *syntax, const CliOption *option)
{
    int argument = option->kind == CLI_FLAG ? no_argument : required_argument;
    syntax->longs[syntax->count] =
        (struct option){option->name, argument, NULL, FIRST_LONG + syntax->count};
    syntax->options[syntax->count++] = option;
    if (option->letter) {
        char *end = strchr(syntax->shorts, '\0');
        end[0] = option->letter;
        end[1] = argument == required_argument ? ':' : '\0';
    }
}

static Syntax syntax_of(const CliCommand *command)
{
    /* '-' lets options follow operands whatever POSIXLY_CORRECT says; ':' leaves errors to us. */
    Syntax syntax = {.shorts = "-:"};
    for (int i = 0; i < cli_option_count(command); i++)
        add_option(&syntax, command->options[i]);
    add_option(&syntax, &CLI_JSON_OPTION);
    add_option(&syntax, &CLI_HELP_OPTION);
    return syntax;
}

static int index_of(const Syntax *syntax, int code)
{
    if (code >= FIRST_LONG)
        return code - FIRST_LONG;
    for (int i = 0; code != 0 && i < syntax->count; i++)
        if (syntax->options[i]->letter == code)
            return i;
    return -1;
}

static bool read_whole(const char *text, long long *number)
{
    const char *digits = text + (text[0] == '-');
    errno = 0;
    *number = strtoll(text, NULL, 10);
    return errno == 0 && digits[0] && digits[strspn(digits, DIGITS)] == '\0';
}

/* Not strtod, which takes "nan" and reads the point by the user's language. */
static bool read_fraction(const char *text, double *number)
{
    const char *point = text + strspn(text, DIGITS);
    if (!strpbrk(text, DIGITS) ||
        (*point && (*point != '.' || point[1 + strspn(point + 1, DIGITS)] != '\0')))
        return false;
    double scale = 1;
    *number = 0;
    for (const char *digit = text; *digit && scale < 1e15; digit++) {
        if (digit != point)
            *number = *number * 10 + (*digit - '0');
        if (digit > point)
            scale *= 10;
    }
    *number /= scale;
    return true;
}

static bool read_value(const CliCall *call, const CliOption *option, CliValue *value)
{
    if (option->kind == CLI_WHOLE &&
        (!read_whole(value->text, &value->whole) || value->whole < option->lowest ||
         value->whole > option->highest)) {
        cli_usage_error(call, _("--%s needs a whole number from %lld to %lld, not '%s'."),
                        option->name, option->lowest, option->highest, value->text);
        return false;
    }
    if (option->kind == CLI_FRACTION &&
        (!read_fraction(value->text, &value->fraction) ||
         value->fraction < (double)option->lowest || value->fraction > (double)option->highest)) {
        cli_usage_error(call, _("--%s needs a number from %lld to %lld, such as 2.5, not '%s'."),
                        option->name, option->lowest, option->highest, value->text);
        return false;
    }
    return true;
}

static void report_bad_option(const CliCall *call, const Syntax *syntax, int code, const char *word)
{
    int index = index_of(syntax, optopt);
    char letter[] = {'-', (char)optopt, '\0'};
    if (index < 0)
        cli_usage_error(call, _("There is no option '%s'."), optopt ? letter : word);
    else if (code == ':')
        cli_usage_error(call, _("--%s needs a value."), syntax->options[index]->name);
    else
        cli_usage_error(call, _("--%s takes no value."), syntax->options[index]->name);
}

static bool has_right_operands(const CliCall *call)
{
    const CliCommand *command = call->command;
    if (call->operand_count < command->fewest_operands)
        cli_usage_error(call, _("'%s' needs %s."), command->name, _(command->operands));
    else if (call->operand_count > command->most_operands)
        cli_usage_error(call, _("'%s' is one argument too many."),
                        call->operands[command->most_operands]);
    else
        return true;
    return false;
}

CliArguments cli_read_arguments(CliCall *call, int argc, char **argv)
{
    Syntax syntax = syntax_of(call->command);
    /* 0, not 1, makes getopt_long forget any earlier arguments. */
    optind = 0;
    int code;
    while ((code = getopt_long(argc, argv, syntax.shorts, syntax.longs, NULL)) != -1) {
        int index = index_of(&syntax, code);
        if (code == OPERAND) {
            call->operands[call->operand_count++] = optarg;
        } else if (index < 0) {
            report_bad_option(call, &syntax, code, argv[optind - 1]);
            return CLI_ARGUMENTS_WRONG;
        } else if (syntax.options[index] == &CLI_HELP_OPTION) {
            return CLI_ARGUMENTS_ASK_HELP;
        } else if (syntax.options[index] == &CLI_JSON_OPTION) {
            call->json = true;
        } else {
            call->values[index].text = optarg ? optarg : "";
            if (!read_value(call, syntax.options[index], &call->values[index]))
                return CLI_ARGUMENTS_WRONG;
        }
    }
    while (optind < argc)
        call->operands[call->operand_count++] = argv[optind++];
    return has_right_operands(call) ? CLI_ARGUMENTS_READ : CLI_ARGUMENTS_WRONG;
}

static CliValue value_of(const CliCall *call, const CliOption *option)
{
    for (int i = 0; i < CLI_MAX_OPTIONS; i++)
        if (call->command->options[i] == option)
            return call->values[i];
    return (CliValue){0};
}

bool cli_given(const CliCall *call, const CliOption *option)
{
    return value_of(call, option).text != NULL;
}

const char *cli_text(const CliCall *call, const CliOption *option, const char *otherwise)
{
    return cli_given(call, option) ? value_of(call, option).text : otherwise;
}

long long cli_whole(const CliCall *call, const CliOption *option, long long otherwise)
{
    return cli_given(call, option) ? value_of(call, option).whole : otherwise;
}

double cli_fraction(const CliCall *call, const CliOption *option, double otherwise)
{
    return cli_given(call, option) ? value_of(call, option).fraction : otherwise;
}
