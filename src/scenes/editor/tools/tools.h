/* The chosen tool and element, the cursor, and what they do to the current level. */
#pragma once

#include "scenes/editor/tools/stroke.h"

typedef enum { TOOL_PENCIL, TOOL_RECTANGLE, TOOL_FILL, TOOL_ERASER, TOOL_SELECT, TOOL_RESIZE } Tool;

typedef struct {
    Tool tool;
    int element;
    Cell cursor;
    bool cursor_hidden; /* the pointer has left the map */
    Selection selection;
    Stroke stroke;
} Tools;

void tools_start(Tools *tools);
/* Ends the stroke, which then changes nothing, and the selection. */
void tools_release(Tools *tools);
/* Releases the tools, and brings the cursor inside the map. */
void tools_enter_level(Tools *tools, const Document *document);
/* With the stroke under way. */
const BlastMap *tools_shown_map(const Tools *tools, const Document *document);

/* "pencil", "rectangle", "fill", "eraser", "select" or "resize". */
const char *tools_chosen_name(const Tools *tools);
void tools_choose(Tools *tools, const char *name);
/* Anything but an element is ignored. */
void tools_choose_element(Tools *tools, int element);
void tools_pick_element(Tools *tools, const Document *document);

/* Stays inside the map, shows the cursor, and carries on the stroke under way. */
void tools_move_cursor(Tools *tools, const Document *document, Cell cell);
/* Only sets its place. */
void tools_place_cursor(Tools *tools, Cell cell);
void tools_hide_cursor(Tools *tools);

/* At the cursor. The right button erases. */
void tools_begin_stroke(Tools *tools, const Document *document, PointerButton button);
void tools_finish_stroke(Tools *tools, Document *document);
void tools_cancel_stroke(Tools *tools);

/* One key for press and release: a rectangle or a selection takes one at each corner. */
void tools_apply(Tools *tools, Document *document);
void tools_step(Tools *tools, const Document *document, Cell by);
/* Steps with the tool held down. */
void tools_drag(Tools *tools, Document *document, Cell by);

/* Something is selected, and no stroke is changing it. */
bool tools_have_selection(const Tools *tools);
void tools_select_all(Tools *tools, const Document *document);
/* Drops the stroke under way, or else the selection. */
void tools_deselect(Tools *tools);
/* The selection, or else the cursor's cell. */
void tools_erase(Tools *tools, Document *document);
/* The selection, or else the level. */
void tools_mirror(Tools *tools, Document *document);
/* Lays the patch at the cursor and selects it. */
void tools_paste(Tools *tools, Document *document, const BlastMap *patch);
