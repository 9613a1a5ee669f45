/* Pencil, rectangle, fill, eraser and selection, by pointer or by keys. */
#pragma once

#include "scenes/editor/tools/map_edits.h"
#include "ui/shell/app.h"

/* Stays inside the map, and carries on the stroke under way. */
void tools_move_cursor(App *app, Cell cell);
/* Starts a stroke at the cursor. The right button erases. */
void tools_begin(App *app, PointerButton button);
void tools_finish(App *app);
void tools_cancel(App *app);

/* One key for press and release: a rectangle or a selection takes one at each corner. */
void tools_apply(App *app, const char *unused);
/* The argument of these three is "columns rows". */
void tools_step(App *app, const char *step);
void tools_step_drawing(App *app, const char *step);
void tools_move_selection(App *app, const char *step);

/* The argument is a tool's name. */
void tools_choose(App *app, const char *tool);
/* The argument is the element's character. */
void tools_choose_element(App *app, const char *element);
void tools_pick_element(App *app, const char *unused);

void tools_select_all(App *app, const char *unused);
/* Drops the stroke under way, or else the selection. */
void tools_deselect(App *app, const char *unused);
/* The selection, or else the cursor's cell. */
void tools_clear(App *app, const char *unused);
/* The selection, or else the level. */
void tools_mirror(App *app, const char *unused);
/* Lays the patch at the cursor and selects it. The map grows if it must. */
void tools_lay_patch(App *app, const BlastMap *patch);
/* What is selected, without what shows through it. */
BlastMap tools_selected_patch(const App *app);
