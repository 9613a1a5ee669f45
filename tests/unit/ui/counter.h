/* The smallest game: a number that moves add to. It lets the shell be tested on its own. */
#pragma once

#include "ui/shell/app.h"
#include "ui/store/history.h"

extern const HistoryRules COUNTER_RULES;
extern const AppKind COUNTER_APP;

int counter_value(const History *history);
