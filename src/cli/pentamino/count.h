/* `pentamino-cli count`. */
#pragma once

#include "cli/command.h"

extern const CliCommand PENTAMINO_COUNT_COMMAND;
