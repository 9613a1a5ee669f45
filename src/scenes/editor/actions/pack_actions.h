/* The actions on the list of levels and on its file. */
#pragma once

#include "ui/shell/app.h"

/* `places` counts from the current level, and is negative towards the first. */
void editor_step_level(App *app, const char *places);
void editor_move_level(App *app, const char *places);
void editor_show_levels(App *app, const char *unused);
void editor_add_level(App *app, const char *unused);
void editor_duplicate_level(App *app, const char *unused);
void editor_delete_level(App *app, const char *unused);
/* Generating a level, or looking for suggestions. */
void editor_stop_work(App *app, const char *unused);
void editor_new_pack(App *app, const char *unused);
/* With no path, these two ask for one. */
void editor_open_pack(App *app, const char *path);
void editor_save_pack_as(App *app, const char *path);
void editor_save_pack(App *app, const char *unused);
void editor_export_without_fans(App *app, const char *unused);
void editor_discard_changes(App *app, const char *unused);

bool editor_has_level_towards(const App *app, const char *places);
bool editor_waits_for_work(const App *app, const char *unused);
bool editor_asks_to_save_changes(const App *app, const char *unused);
/* As AppKind.may_close. */
bool editor_may_close(App *app);
