/* The pages that take the scene's place: a gallery, how to play, and the shortcuts. */
#pragma once

#include "gtk/window.h"

void pages_update(Window *window);
GtkWidget *help_picture_new(const HelpTopic *topic);
