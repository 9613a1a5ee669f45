/* `blast-cli generate`. */
#pragma once

#include "cli/command.h"

extern const CliCommand BLAST_GENERATE_COMMAND;
