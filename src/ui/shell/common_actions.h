/* The actions that every game has, and the style that two of them switch. */
#pragma once

#include "ui/shell/app.h"

extern const Action COMMON_ACTIONS[];

/* Sets App.theme and App.animated from the system's style and the player's switches. */
void shell_apply_style(App *app);
/* Reads the results and settings that other windows have stored. */
void shell_take_in_changes(App *app);
