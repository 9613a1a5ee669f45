/* `pentamino-cli solve`. */
#pragma once

#include "cli/command.h"

extern const CliCommand PENTAMINO_SOLVE_COMMAND;
