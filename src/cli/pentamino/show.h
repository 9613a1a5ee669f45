/* `pentamino-cli show`. */
#pragma once

#include "cli/command.h"

extern const CliCommand PENTAMINO_SHOW_COMMAND;
