/* `blast-cli replay`. */
#pragma once

#include "cli/command.h"

extern const CliCommand BLAST_REPLAY_COMMAND;
