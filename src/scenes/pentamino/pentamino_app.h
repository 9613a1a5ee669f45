/* Pentamino as the shell sees it. */
#pragma once

#include "ui/shell/app.h"

extern const AppKind PENTAMINO_APP;
