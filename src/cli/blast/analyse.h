/* `blast-cli analyse`. */
#pragma once

#include "cli/command.h"

extern const CliCommand BLAST_ANALYSE_COMMAND;
