/* What `play` does in both programs. */
#pragma once

#include "cli/output.h"

/* Prints the reason for a false. */
bool cli_can_play(const CliCall *call);
/* Becomes the game, with the operand if there is one. Returns only if it cannot. */
CliExit cli_play(const CliCall *call);
