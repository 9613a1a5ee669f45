/* The actions that set a level's bombs and size, and the prompts for typed values. */
#pragma once

#include "ui/shell/app.h"

void editor_add_bombs(App *app, const char *count);
/* The offset is "columns rows". */
void editor_grow_map(App *app, const char *offset);
void editor_open_prompt(App *app, const char *name);
void editor_answer_prompt(App *app, const char *text);
/* Closes a prompt or a question about files. */
void editor_cancel_dialog(App *app, const char *unused);

bool editor_has_dialog(const App *app, const char *unused);
