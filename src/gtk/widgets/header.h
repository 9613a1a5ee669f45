/* The title bar, with its buttons and the main menu. */
#pragma once

#include "gtk/window.h"

GtkWidget *header_new(Window *window);
void header_update(Window *window);
