#pragma once

#include "ui/shell/view.h"

/* Copies a list of keys without those that belong to the browser. False if none is left. `keys` may
 * be NULL. */
bool page_keys(const char *keys, char left[SHORT_TEXT]);
