/* Adding, deleting and reordering levels. Each is one undo step, and goes to the level that it
 * leaves in the place concerned. */
#pragma once

#include "scenes/editor/document/document.h"
#include "ui/shell/app.h"

/* Takes the levels and puts them after the current one, or says that the pack is too full. */
void pack_insert_levels(Document *document, App *app, BlastPack levels);
/* Of the current level's size. */
void pack_add_blank_level(Document *document, App *app);
void pack_duplicate_level(Document *document, App *app);
/* Takes the level. It replaces the current one if that is blank, and otherwise follows it. */
void pack_add_generated_level(Document *document, App *app, BlastLevel level);
void pack_delete_level(Document *document, App *app);
/* Stays inside the pack. Every other level stays in its chapter. */
void pack_move_level(Document *document, int to);
/* The current level stays. */
void pack_set_credits(Document *document, const char *name, const char *author);
