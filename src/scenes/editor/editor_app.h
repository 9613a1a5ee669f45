/* The level editor, as front ends see it. */
#pragma once

#include "ui/shell/app.h"

extern const AppKind EDITOR_APP;
