#pragma once

#include "ui/shell/app.h"

extern const AppKind EDITOR_APP;
