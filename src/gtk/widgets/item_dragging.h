/* Dragging an item of a gallery or a side list to another's place. */
#pragma once

#include "gtk/window.h"

/* `widget` is what the slot shows. It can be dragged whenever its gallery has a `move`. */
void item_allow_dragging(Window *window, GtkListItem *slot, GtkWidget *widget);
