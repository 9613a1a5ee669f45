/* A Gallery as a scrolling grid. Only the items in sight get widgets. */
#pragma once

#include "gtk/window.h"

void gallery_show(Window *window, AdwBin *bin);
/* Follows the screen while the page is shown. */
void gallery_update(Window *window);
