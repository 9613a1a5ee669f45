/* The settings that both games, the editor and the start screens share, in one state file. */
#pragma once

#include "ui/store/number_store.h"

#define PREFERENCES_FILE "settings"

/* Close it with number_store_close(). */
NumberStore *preferences_open(Findings *findings);
/* `name` is "dark", "animations" or "sound". `usual` is what the system asks for. */
bool preference_is_on(const NumberStore *preferences, const char *name, bool usual);
/* A switch that is set back to the usual follows the system again. */
void preference_flip(NumberStore *preferences, const char *name, bool usual);
