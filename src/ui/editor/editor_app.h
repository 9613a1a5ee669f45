#pragma once

#include "ui/app.h"

extern const AppKind EDITOR_APP;
