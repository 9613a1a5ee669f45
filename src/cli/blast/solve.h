/* `blast-cli solve`. */
#pragma once

#include "cli/command.h"

extern const CliCommand BLAST_SOLVE_COMMAND;
