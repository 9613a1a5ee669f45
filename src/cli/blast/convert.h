/* `blast-cli convert`. */
#pragma once

#include "cli/command.h"

extern const CliCommand BLAST_CONVERT_COMMAND;
