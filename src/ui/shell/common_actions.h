/* The actions that every game has, and the style that two of them switch. */
#pragma once

#include "ui/shell/app.h"

extern const Action COMMON_ACTIONS[];

/* Sets App.theme and App.animated from the system's style and the player's switches. */
void shell_apply_style(App *app);
