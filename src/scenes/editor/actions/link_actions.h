/* Passing the author's work on, and taking a level from a link. */
#pragma once

#include "ui/shell/app.h"

void editor_share_level(App *app, const char *unused);
bool editor_can_share_level(const App *app, const char *unused);
/* Adds the link's level to the pack. */
void editor_open_link(App *app, const char *link);
/* For AppKind. */
bool editor_write_puzzle(const App *app, Buffer *name, Buffer *text, Findings *findings);
