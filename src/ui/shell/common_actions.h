/* The actions that every game has. */
#pragma once

#include "ui/shell/app.h"

extern const Action COMMON_ACTIONS[];
