/* `pentamino-cli check`. */
#pragma once

#include "cli/command.h"

extern const CliCommand PENTAMINO_CHECK_COMMAND;
