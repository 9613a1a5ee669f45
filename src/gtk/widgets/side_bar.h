/* A SideList as a scrolling list with its buttons. Only the rows near those in sight exist. */
#pragma once

#include "gtk/window.h"

/* The list, with `content` beside it. */
GtkWidget *side_bar_new(Window *window, GtkWidget *content);
void side_bar_update(Window *window);
