/* Draw mode's palette, and how its tools are named and explained. */
#pragma once

#include "scenes/pentamino/edit/stroke.h"
#include "ui/shell/view.h"

/* `name` is "pencil", "rectangle", "fill" or "move". */
PentaTool penta_tool_named(const char *name);
/* For a window of that width. */
ActionList penta_tool_palette(double width);
/* How to use the chosen tool. */
const char *penta_tool_instruction(const PentaStroke *stroke, bool by_pointer, bool touch);
