/* The scene's picture, scrolled where it does not fit, and the pointer over it. */
#pragma once

#include "terminal/state.h"

void paint_scene(Terminal *terminal, Box room);
void scene_pointer(Terminal *terminal, PointerEvent event);
