/* The loop: paint, wait, and hand the event to whatever is on top. */
#pragma once

#include "ui/shell/app.h"

/* Plays until the player quits, and returns the exit status. `file` may be NULL. */
int terminal_run(const AppKind *kind, const char *file, const char *program);
