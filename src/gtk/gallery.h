/* A Gallery as a scrolling grid. Only the items in sight get widgets. */
#pragma once

#include "gtk/window.h"

void gallery_show(Window *window, AdwBin *page);
