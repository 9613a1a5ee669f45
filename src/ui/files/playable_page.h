/* Save as a Playable Page: a copy of the one-file page that opens on the scene's pack or figure. */
#pragma once

#include "ui/shell/app.h"

bool app_has_page(const App *app);
/* Given no name, it asks for one. */
void app_save_page(App *app, const char *typed);
