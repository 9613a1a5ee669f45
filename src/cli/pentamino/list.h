/* `pentamino-cli list`. */
#pragma once

#include "cli/command.h"

extern const CliCommand PENTAMINO_LIST_COMMAND;
