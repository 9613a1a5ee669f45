/* Actions that play and draw without a pointer. */
#pragma once

#include "pentamino/shapes.h"
#include "ui/shell/app.h"

/* `direction` is "up", "down", "left" or "right". */
Cell penta_key_direction(const char *direction);
/* `how` is "right", "left", "sideways" or "over". */
PentaMotion penta_key_motion(const char *how);

void penta_key_step(App *app, const char *direction);
void penta_key_paint(App *app, const char *direction);
void penta_key_press(App *app, const char *unused);

void penta_key_take(App *app, const char *number);
/* `direction` is "+" or "-". */
void penta_key_take_next(App *app, const char *direction);
void penta_key_turn(App *app, const char *how);
void penta_key_to_tray(App *app, const char *unused);
