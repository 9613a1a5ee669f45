/* The actions that choose a tool, draw, select and use the clipboard. */
#pragma once

#include "ui/shell/app.h"

void editor_choose_tool(App *app, const char *name);
void editor_choose_element(App *app, const char *character);
void editor_pick_element(App *app, const char *unused);
/* An offset is "columns rows". */
void editor_step_cursor(App *app, const char *offset);
void editor_drag_tool(App *app, const char *offset);
void editor_nudge_selection(App *app, const char *offset);
void editor_apply_tool(App *app, const char *unused);
void editor_erase(App *app, const char *unused);
void editor_mirror(App *app, const char *unused);
void editor_undo(App *app, const char *unused);
void editor_redo(App *app, const char *unused);
void editor_select_all(App *app, const char *unused);
void editor_deselect(App *app, const char *unused);
void editor_copy(App *app, const char *unused);
void editor_cut(App *app, const char *unused);
/* With no text, it asks for the clipboard's. */
void editor_paste(App *app, const char *text);

/* At the cursor, which the Resize tool does not have. */
bool editor_can_use_tool(const App *app, const char *unused);
bool editor_uses_tool(const App *app, const char *name);
bool editor_uses_element(const App *app, const char *character);
bool editor_can_step_cursor(const App *app, const char *unused);
bool editor_can_undo(const App *app, const char *unused);
bool editor_can_redo(const App *app, const char *unused);
bool editor_has_selection(const App *app, const char *unused);
bool editor_can_deselect(const App *app, const char *unused);
bool editor_can_copy(const App *app, const char *unused);
bool editor_can_cut(const App *app, const char *unused);
bool editor_can_paste(const App *app, const char *unused);
