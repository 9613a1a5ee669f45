/* Back Up Progress and Restore, in any scene's menu. Given no path, each asks for one. */
#pragma once

#include "ui/shell/app.h"

bool app_has_backups(const App *app);
void app_back_up(App *app, const char *typed);
void app_restore(App *app, const char *path);
