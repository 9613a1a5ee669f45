/* The actions that put a level in a link, and take one out. */
#pragma once

#include "ui/links/share.h"

void blast_share(App *app, const char *unused);
void blast_open_link(App *app, const char *link);
/* Goes back to the level of the last link that was followed. */
void blast_continue_shared(App *app, const char *unused);
bool blast_can_continue_shared(const App *app);
