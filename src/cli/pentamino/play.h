/* `pentamino-cli play`. */
#pragma once

#include "cli/command.h"

extern const CliCommand PENTAMINO_PLAY_COMMAND;
