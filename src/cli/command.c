#include "cli/command.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "cli/help.h"
#include "cli/options.h"
#include "cli/output.h"
#include "config.h"

/* The language must be settled before parsing, which may have errors to report. getopt_long takes
 * any beginning of an option's name. */
static bool asks_for_json(int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (strlen(argv[i]) > 2 && strncmp(argv[i], "--json", strlen(argv[i])) == 0)
            return true;
    return false;
}

static const CliCommand *find_command(const CliProgram *program, const char *name)
{
    for (size_t i = 0; i < program->command_count; i++)
        if (strcmp(program->commands[i]->name, name) == 0)
            return program->commands[i];
    return NULL;
}

static CliExit run_command(CliCall *call, int argc, char **argv)
{
    CliExit result = CLI_UNUSABLE;
    call->operands = allocate((size_t)argc, sizeof *call->operands);
    CliArguments arguments = cli_read_arguments(call, argc, argv);
    if (arguments == CLI_ARGUMENTS_ASK_HELP) {
        cli_print_command_help(call->program, call->command);
        result = CLI_YES;
    } else if (arguments == CLI_ARGUMENTS_READ) {
        call->colour = !call->json && cli_colour_allowed();
        result = call->command->run(call);
    }
    free(call->operands);
    return result;
}

/* `argv` starts after the program's name. */
static CliExit run(CliCall *call, int argc, char **argv)
{
    for (; argc > 0 && strcmp(argv[0], "--json") == 0; argc--, argv++)
        call->json = true;
    if (argc <= 0)
        return cli_usage_error(call, _("A command is needed."));
    if (strcmp(argv[0], "--help") == 0 || strcmp(argv[0], "-h") == 0) {
        cli_print_program_help(call->program);
        return CLI_YES;
    }
    if (strcmp(argv[0], "--version") == 0) {
        printf("%s (Pentablast) %s\n", call->program->name, PROJECT_VERSION);
        return CLI_YES;
    }
    call->command = find_command(call->program, argv[0]);
    if (!call->command)
        return cli_usage_error(call, _("There is no command '%s'."), argv[0]);
    return run_command(call, argc, argv);
}

int cli_main(const CliProgram *program, int argc, char **argv)
{
    /* A limit on file size should fail a save with a message, not kill the program half way. */
    signal(SIGXFSZ, SIG_IGN);
    if (!asks_for_json(argc, argv))
        platform_use_language();
    CliCall call = {.program = program};
    CliExit result = run(&call, argc - 1, argv + 1);
    return (int)(cli_finish_output(&call) ? result : CLI_UNUSABLE);
}
