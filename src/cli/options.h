/* Reading one command's arguments. */
#pragma once

#include "cli/command.h"

typedef enum { CLI_ARGUMENTS_READ, CLI_ARGUMENTS_WRONG, CLI_ARGUMENTS_ASK_HELP } CliArguments;

/* The two that every command takes. */
extern const CliOption CLI_JSON_OPTION;
extern const CliOption CLI_HELP_OPTION;

int cli_option_count(const CliCommand *command);
/* `argv[0]` is the command's name, and `call->operands` has room for `argc`. Reports what is
 * wrong. */
CliArguments cli_read_arguments(CliCall *call, int argc, char **argv);
