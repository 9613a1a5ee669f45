/* The commands of pentamino-cli. */
#pragma once

#include "cli/command.h"

extern const CliCommand PENTAMINO_PLAY;
extern const CliCommand PENTAMINO_SHOW;
extern const CliCommand PENTAMINO_CHECK;
extern const CliCommand PENTAMINO_CONVERT;
extern const CliCommand PENTAMINO_SOLVE;
extern const CliCommand PENTAMINO_COUNT;
extern const CliCommand PENTAMINO_LIST;
