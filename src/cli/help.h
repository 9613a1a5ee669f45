/* What --help prints. */
#pragma once

#include "cli/command.h"

void cli_print_program_help(const CliProgram *program);
void cli_print_command_help(const CliProgram *program, const CliCommand *command);
