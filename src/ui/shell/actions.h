/* Finds a running game's actions, and says which are offered, enabled and checked. */
#pragma once

#include "ui/shell/app.h"

/* The game's actions and then the common ones; NULL past the end. */
const Action *shell_action_at(const App *app, int index);
const Action *shell_find_action(const App *app, const char *name);
bool shell_action_offered(const App *app, const Action *action);
bool shell_action_enabled(const App *app, const Action *action);
bool shell_action_is_switch(const Action *action);
bool shell_action_checked(const App *app, const Action *action);
/* Its own argument, or "". */
const char *action_argument(const Action *action);

/* Takes the first name off a list like Action.keys, which may be NULL. False if none is left. */
bool keys_next(const char **keys, char key[SHORT_TEXT]);
