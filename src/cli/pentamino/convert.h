/* `pentamino-cli convert`. */
#pragma once

#include "cli/command.h"

extern const CliCommand PENTAMINO_CONVERT_COMMAND;
