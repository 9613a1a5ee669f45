#pragma once

#include "ui/app.h"

extern const AppKind PENTAMINO_APP;
