/* The actions that set a level's bombs and size, and the prompts for typed values. */
#pragma once

#include "ui/shell/app.h"

void editor_add_bombs(App *app, const char *count);
/* The offset is "columns rows", which are added on the right and at the top. */
void editor_grow_map(App *app, const char *offset);
/* The same on the left or at the bottom. */
void editor_extend_map(App *app, const char *offset);
void editor_crop_map(App *app, const char *unused);
void editor_open_prompt(App *app, const char *name);
void editor_answer_prompt(App *app, const char *text);
/* Closes a prompt, a question about files or the level's menu. */
void editor_cancel_dialog(App *app, const char *unused);

bool editor_can_crop_map(const App *app, const char *unused);
bool editor_has_dialog(const App *app, const char *unused);
