/* Every action of the editor, with its name, keys and icon. */
#pragma once

#include "ui/shell/app.h"

extern const Action EDITOR_ACTIONS[];
