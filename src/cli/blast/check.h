/* `blast-cli check`. */
#pragma once

#include "cli/command.h"

extern const CliCommand BLAST_CHECK_COMMAND;
