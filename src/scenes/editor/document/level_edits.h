/* Changes to the current level. Each is one undo step, unless nothing differs, and each drops the
 * level's solution if that no longer wins. */
#pragma once

#include "base/grid.h"
#include "blast/analysis/least_bombs.h"
#include "scenes/editor/document/document.h"

/* `changed` is copied. */
void level_replace(Document *document, const BlastLevel *changed);
void level_set_map(Document *document, const BlastMap *map);
void level_set_title(Document *document, const char *title);
void level_set_note(Document *document, const char *note);
void level_set_chapter(Document *document, const char *chapter);
/* Stays inside the limits. If the solution needs more bombs, a known win may take its place. */
void level_set_bombs(Document *document, int bombs, const BlastLeastBombs *known);
/* These three move the solution along with the map. */
void level_mirror(Document *document);
/* Stays inside the limits. */
void level_resize(Document *document, int width, int height);
/* The map becomes that box of itself, which may reach outside it. Its size is inside the limits. */
void level_reframe(Document *document, Box box);

/* Keeps the moves if they win, and in fewer blasts than the stored solution. It is no undo step. */
void level_offer_solution(Document *document, const Cell *moves, int count);
