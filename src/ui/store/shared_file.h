/* A state file that all windows share. Each takes in what is there, and writes its own change,
 * under one lock, so no window undoes another's. */
#pragma once

#include "ui/store/state_file.h"

typedef struct {
    /* False if the lines make no sense. */
    bool (*take_in)(void *owner, const KeyValues *stored);
    /* Adds the whole file's lines, or returns false to write nothing. `lost` says that the file has
     * just been set aside, so that what this window knows is the only good copy. */
    bool (*give_out)(void *owner, bool lost, KeyValues *values);
} SharedFileRules;

/* False if there was something to write, and it could not be written. */
bool shared_file_sync(StateFile *file, const SharedFileRules *rules, void *owner,
                      Findings *findings);
