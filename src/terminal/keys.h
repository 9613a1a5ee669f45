/* An action's keys, as a terminal can send them. */
#pragma once

#include "terminal/device/input.h"

/* The key of a window that this one stands in for, or else the key itself. */
void key_in_window(const char *key, char original[KEY_NAME_SIZE]);
/* Those of the action's keys that work here, the plainest first, and at most `most` of them. */
void keys_label(const Action *action, int most, char label[SHORT_TEXT]);
