/* The information panel under the scene. */
#pragma once

#include "gtk/window.h"

GtkWidget *panel_new(Window *window);
void panel_update(Window *window);
