/* Copying and pasting as level text. A selection is bare rows of the map, and any text with a
 * `bombs:` line is whole levels. */
#pragma once

#include "scenes/editor/tools/tools.h"

/* The selection, or else the current level. */
void clipboard_copy(Tools *tools, App *app, const Document *document);
/* Rows are laid at the cursor, and levels are added to the pack. */
void clipboard_paste(Tools *tools, App *app, Document *document, const char *text);
