/* Keeps the controls, the scene and the desktop in one style. */
#pragma once

#include "gtk/window.h"

void style_install(void);
void style_follow_system(Window *window);
void style_update(Window *window);
