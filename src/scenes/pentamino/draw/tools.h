/* Select mode's palette: its tools, and the commands that work on the whole figure. */
#pragma once

#include "ui/shell/app.h"

/* Actions. `tool` is "pencil", "rectangle", "fill" or "move"; keyboard.h has the other words. */
void penta_drawing_choose_tool(App *app, const char *tool);
void penta_drawing_shift(App *app, const char *direction);
void penta_drawing_turn(App *app, const char *how);
void penta_drawing_copy(App *app, const char *unused);
/* Without text, it asks for the clipboard's. */
void penta_drawing_paste(App *app, const char *text);

bool penta_uses_pencil(const App *app);
bool penta_uses_rectangle(const App *app);
bool penta_uses_fill(const App *app);
bool penta_uses_move(const App *app);
bool penta_has_figure(const App *app);
bool penta_can_reshape(const App *app);
bool penta_can_copy(const App *app);

/* NULL outside Select mode. */
ActionList penta_drawing_palette(const App *app);
/* How to use the chosen tool. */
const char *penta_drawing_advice(const App *app);
