#include "cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/platform.h"
#include "base/text/utf8.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

/* Results come first, so that the two streams stay in order when they share a file. */
static FILE *messages(void)
{
    fflush(stdout);
    return stderr;
}

PRINTF_LIKE(2, 0)
static void print_safely(FILE *stream, const char *format, va_list arguments)
{
    Buffer raw = {0};
    Buffer printable = {0};
    buffer_vprintf(&raw, format, arguments);
    utf8_add_showable(&printable, buffer_text(&raw));
    fprintf(stream, "%s\n", buffer_text(&printable));
    buffer_free(&raw);
    buffer_free(&printable);
}

CliExit cli_error(const CliCall *call, const char *format, ...)
{
    fprintf(messages(), "%s: ", call->program->name);
    va_list arguments;
    va_start(arguments, format);
    print_safely(stderr, format, arguments);
    va_end(arguments);
    return CLI_UNUSABLE;
}

CliExit cli_usage_error(const CliCall *call, const char *format, ...)
{
    const char *program = call->program->name;
    fprintf(messages(), "%s: ", program);
    va_list arguments;
    va_start(arguments, format);
    print_safely(stderr, format, arguments);
    va_end(arguments);
    if (call->command)
        fprintf(stderr, _("Try '%s %s --help'.\n"), program, call->command->name);
    else
        fprintf(stderr, _("Try '%s --help'.\n"), program);
    return CLI_UNUSABLE;
}

static void print_finding(const CliCall *call, const Finding *finding)
{
    Buffer shown = {0};
    utf8_add_showable(&shown, finding->message);
    if (!finding->is_fault)
        fprintf(messages(), _("Note: %s\n"), buffer_text(&shown));
    else if (finding->place.code) /* Scripts look for Blast's "Error N:" at the very start. */
        fprintf(messages(), "%s\n", buffer_text(&shown));
    else
        cli_error(call, "%s", finding->message);
    buffer_free(&shown);
}

void cli_print_findings(const CliCall *call, const Findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        print_finding(call, &findings->items[i]);
}

void cli_print_check(const CliCall *call, const Findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        if (!findings->items[i].is_fault)
            print_finding(call, &findings->items[i]);
        else if (!call->json)
            cli_print_line("%s", findings->items[i].message);
    }
}

void cli_print_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_safely(stdout, format, arguments);
    va_end(arguments);
}

void cli_print_styled(const CliCall *call, const char *style, const char *text)
{
    Buffer shown = {0};
    utf8_add_showable(&shown, text);
    if (call->colour && style)
        printf("\033[%sm%s\033[0m", style, buffer_text(&shown));
    else
        fputs(buffer_text(&shown), stdout);
    buffer_free(&shown);
}

json_t *cli_json_text(const char *text)
{
    if (!text)
        return json_null();
    Buffer valid = {0};
    for (const char *end = text + strlen(text); text < end;) {
        int32_t character = utf8_next(&text, end);
        utf8_add(&valid, character == UTF8_INVALID ? REPLACEMENT_CHARACTER : character);
    }
    json_t *string = json_string(buffer_text(&valid));
    buffer_free(&valid);
    return string;
}

json_t *cli_json_number_or_null(bool applies, long long number)
{
    return applies ? json_integer(number) : json_null();
}

void cli_print_json(json_t *object)
{
    char *line = json_dumps(object, 0);
    puts(line);
    free(line);
    json_decref(object);
    /* A script may be waiting for this line while the next takes long. */
    fflush(stdout);
}

bool cli_colour_allowed(void)
{
    const char *terminal = platform_variable("TERM");
    return isatty(STDOUT_FILENO) && !platform_variable("NO_COLOR") &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

bool cli_finish_output(const CliCall *call)
{
    if (fflush(stdout) != 0)
        cli_error(call, _("The results could not be written: %s."), platform_error_text(errno));
    else if (ferror(stdout))
        cli_error(call, _("The results could not be written to standard output."));
    else
        return true;
    return false;
}
