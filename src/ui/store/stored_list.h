/* Describes a state file that lists things of the player's own, so that a backup can merge it. */
#pragma once

#include <stdint.h>

#include "ui/store/key_values.h"

typedef struct {
    const char *file;
    size_t most; /* lines; 0 for no limit */
    /* False if the line makes no sense. Lines with one identity are the same thing. */
    bool (*identify)(const KeyValue *line, uint64_t *identity);
    /* NULL unless each line ends in the path of a file. Finds that path in a sound line's value. */
    const char *(*path_in)(const char *value);
} StoredList;
