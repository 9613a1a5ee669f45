/* The command line of a windowed program. */
#pragma once

#include <stdbool.h>

/* Answers --help and --version and exits, as it does on wrong usage. Returns the one FILE that a
 * program with `takes_file` may be given, or NULL. */
const char *read_arguments(char **arguments, const char *program, const char *summary,
                           bool takes_file);
