/* Everything that a key, a button or the menu can do, and when it can. */
#pragma once

#include "ui/shell/app.h"

extern const Action PENTA_ACTIONS[];
