/* `blast-cli show`. */
#pragma once

#include "cli/command.h"

extern const CliCommand BLAST_SHOW_COMMAND;
