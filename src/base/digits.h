/* Numbers as people type them: digits only, of any length. */
#pragma once

#include "base/cell.h"

/* Steps over the digits at `*text`; false if there are none. A number over `ceiling`, which must be
 * below INT_MAX / 10, is read as `ceiling`. */
static inline bool take_digits(const char **text, int ceiling, int *number)
{
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9'; (*text)++)
        *number = min_int(*number * 10 + (**text - '0'), ceiling);
    return *text != start;
}
