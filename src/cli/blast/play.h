/* `blast-cli play`. */
#pragma once

#include "cli/command.h"

extern const CliCommand BLAST_PLAY_COMMAND;
