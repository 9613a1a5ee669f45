/* The actions that put a figure in a link, and take one out. */
#pragma once

#include "ui/links/share.h"

void penta_share(App *app, const char *unused);
void penta_open_link(App *app, const char *link);
