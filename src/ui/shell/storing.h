/* Keeps a running game and its state files in step. */
#pragma once

#include "ui/shell/app.h"

/* Sets App.theme and App.animated from the system's style and the player's switches. */
void shell_apply_style(App *app);
/* Reads the results and settings that other windows have stored. */
void shell_take_in_changes(App *app);
/* Stores what is unsaved now, for a program that may be ended with no warning. */
void shell_store(App *app);
/* Stores all, saved or not, and tells the player nothing. */
void shell_write(App *app, Findings *findings);
