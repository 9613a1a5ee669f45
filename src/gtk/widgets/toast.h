/* A passing message, which goes with time, the next key or click, or a dialog about a failure. */
#pragma once

#include "gtk/window.h"

GtkWidget *toast_overlay_new(Window *window, GtkWidget *child);
/* Call after input_install(), so that it sees each event first. */
void toast_install(Window *window);
/* Host.toast; the context is the Window. */
void toast_show(void *context, const char *text);
void toast_update(Window *window);
