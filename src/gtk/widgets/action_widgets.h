/* Buttons and menus made from the table of actions. */
#pragma once

#include "gtk/window.h"

void actions_install(Window *window);
/* Enables, disables and ticks every button and menu item. */
void actions_update(Window *window);

GtkWidget *action_button_new(Window *window, const char *name);
/* Appends a button for each action, and a box of class `group_style` around each group. */
void action_buttons_add(Window *window, GtkWidget *box, ActionList list, const char *group_style);
GMenuModel *action_menu_new(const Window *window, ActionList list);
/* Names its items for screen readers, and gives the keys back to the scene when it closes. */
void action_menu_prepare(Window *window, GtkPopover *menu);

/* Whether `list` differs from the one that `*shown` was last set from. Scenes may reuse an array,
 * so its address says nothing. */
bool action_list_changed(guint *shown, ActionList list);
