/* What lies over the scene: floating buttons and the card. */
#pragma once

#include "gtk/window.h"

/* Takes in the window's scene. */
GtkWidget *overlays_new(Window *window);
void overlays_update(Window *window);
