/* The selected box of the current level. Once it has been moved, mirrored or pasted it floats: it
 * remembers what it covers, so that moving it on uncovers that again. */
#pragma once

#include "base/grid.h"
#include "scenes/editor/document/document.h"

/* Start from {0}. */
typedef struct {
    Box box;                    /* of width 0 if nothing is selected */
    unsigned floating_revision; /* it floats only while the document has this revision */
    BlastMap patch;             /* what floats... */
    BlastMap under;             /* ...and the map without it */
} Selection;

bool selection_is_empty(const Selection *selection);
/* Selects what the map has in the box. */
void selection_set(Selection *selection, Box box);
void selection_clear(Selection *selection);
/* What is selected, without what shows through it. */
BlastMap selection_patch(const Selection *selection, const Document *document);

/* A drag is a lift, any number of moves and a put-down. Only the last changes the level. */
void selection_lift(Selection *selection, const Document *document);
void selection_move_to(Selection *selection, Box box);
/* The map with the lifted selection where it now is. */
BlastMap selection_preview(const Selection *selection);
void selection_put_down(Selection *selection, Document *document);

/* Each of these is one undo step. */
void selection_nudge(Selection *selection, Document *document, Cell by);
void selection_mirror(Selection *selection, Document *document);
void selection_erase(Selection *selection, Document *document);
/* Lays the patch as near the corner as it fits, and selects it. The map grows if it must. */
void selection_paste(Selection *selection, Document *document, const BlastMap *patch, Cell corner);
