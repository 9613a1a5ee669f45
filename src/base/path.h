/* File names as text. */
#pragma once

#include <stdbool.h>

/* What follows the last slash. */
const char *path_name(const char *path);
/* What messages call a file: its path, or words for "-" or a link. */
const char *path_for_messages(const char *path);
/* `ending` is lower case, with its dot; the path may be in any case. */
bool path_has_ending(const char *path, const char *ending);
