/* The actions that show how the level plays, and suggest changes to it. */
#pragma once

#include "ui/shell/app.h"

void editor_toggle_marks(App *app, const char *unused);
void editor_suggest(App *app, const char *unused);

bool editor_shows_marks(const App *app, const char *unused);
bool editor_can_suggest(const App *app, const char *unused);
