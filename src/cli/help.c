#include "cli/help.h"

#include <stdio.h>
#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "cli/options.h"

enum { TERM_WIDTH = 24 };

/* printf would pad by bytes, which is wrong for a translated term. */
static void print_entry(Buffer *term, const char *meaning)
{
    int width = 0;
    const char *text = buffer_text(term);
    for (const char *end = text + term->length; text < end; width++)
        utf8_next(&text, end);
    printf("  %s", buffer_text(term));
    if (width > TERM_WIDTH) {
        printf("\n  ");
        width = 0;
    }
    printf("%*s  %s\n", TERM_WIDTH - width, "", meaning);
    buffer_free(term);
}

static void print_option(const CliOption *option)
{
    Buffer term = {0};
    if (option->letter)
        buffer_printf(&term, "-%c, --%s", option->letter, option->name);
    else
        buffer_printf(&term, "    --%s", option->name);
    if (option->value_name)
        buffer_printf(&term, " %s", _(option->value_name));
    print_entry(&term, _(option->help));
}

static void print_details(const char *details)
{
    if (details) {
        const char *text = _(details);
        const char *last_break = strrchr(text, '\n');
        printf("\n%s%s", text, last_break && !last_break[1] ? "" : "\n");
    }
}

static const char *operands_of(const CliCommand *command)
{
    return command->operands ? _(command->operands) : "";
}

void cli_print_program_help(const CliProgram *program)
{
    static const CliOption VERSION = {.name = "version", .help = N_("show the version")};
    printf(_("Usage: %s COMMAND [OPTION...]\n"), program->name);
    printf("%s\n\n%s\n", _(program->summary), _("Commands:"));
    for (size_t i = 0; i < program->command_count; i++) {
        const CliCommand *command = program->commands[i];
        Buffer term = {0};
        buffer_printf(&term, "%s %s", command->name, operands_of(command));
        print_entry(&term, _(command->summary));
    }
    printf("\n%s\n", _("Options:"));
    print_option(&CLI_JSON_OPTION);
    print_option(&CLI_HELP_OPTION);
    print_option(&VERSION);
    print_details(program->details);
    printf("\n");
    printf(_("'%s COMMAND --help' says more about a command.\n"), program->name);
}

void cli_print_command_help(const CliProgram *program, const CliCommand *command)
{
    printf(_("Usage: %s %s [OPTION...] %s\n"), program->name, command->name, operands_of(command));
    printf("%s\n\n%s\n", _(command->summary), _("Options:"));
    for (int i = 0; i < cli_option_count(command); i++)
        print_option(command->options[i]);
    if (!command->interactive)
        print_option(&CLI_JSON_OPTION);
    print_option(&CLI_HELP_OPTION);
    print_details(command->details);
}
