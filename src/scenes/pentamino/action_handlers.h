/* What each action runs: it reads the action's argument, and calls the part that does the work.
 * Nothing else is needed, since the scene's update hook notices what has changed. */
#pragma once

#include "ui/shell/app.h"

/* Choosing a figure. `tab` is the action's name without its "tab-". */
void penta_on_new(App *app, const char *unused);
void penta_on_choose_tab(App *app, const char *tab);
void penta_on_search_figures(App *app, const char *text);
void penta_on_next_challenge(App *app, const char *unused);
void penta_on_random(App *app, const char *unused);
void penta_on_keep(App *app, const char *unused);

/* Files, pictures and links. Without a path, each asks for one. */
void penta_on_open(App *app, const char *path);
void penta_on_save(App *app, const char *unused);
void penta_on_save_as(App *app, const char *path);
void penta_on_save_tidied(App *app, const char *unused);
void penta_on_save_text(App *app, const char *unused);
void penta_on_export(App *app, const char *path);
void penta_on_export_worksheet(App *app, const char *path);
void penta_on_export_solutions(App *app, const char *path);
void penta_on_print(App *app, const char *unused);
void penta_on_share(App *app, const char *unused);
void penta_on_open_link(App *app, const char *link);

/* The game. */
void penta_on_ask_name(App *app, const char *unused);
void penta_on_rename(App *app, const char *name);
void penta_on_undo(App *app, const char *unused);
void penta_on_redo(App *app, const char *unused);
void penta_on_restart(App *app, const char *unused);
void penta_on_whole_field(App *app, const char *unused);
void penta_on_cancel(App *app, const char *unused);

/* Help for a player who is stuck. `which` is "distinct" or "all". */
void penta_on_hint(App *app, const char *unused);
void penta_on_solve(App *app, const char *unused);
void penta_on_make_puzzle(App *app, const char *unused);
void penta_on_count(App *app, const char *unused);
void penta_on_solutions(App *app, const char *unused);
void penta_on_choose_solutions(App *app, const char *which);
/* Switches "border" or "crossroads". */
void penta_on_filter_solutions(App *app, const char *which);

/* Pieces and the cursor. `sign` is "+" or "-"; `direction` is "up", "down", "left" or "right"; and
 * `motion` is "right", "left", "sideways" or "over". */
void penta_on_take(App *app, const char *number);
void penta_on_take_next(App *app, const char *sign);
void penta_on_turn(App *app, const char *motion);
void penta_on_to_tray(App *app, const char *unused);
void penta_on_step(App *app, const char *direction);
void penta_on_press(App *app, const char *unused);

/* Draw mode. edit/tools.h lists the tools. */
void penta_on_select(App *app, const char *unused);
void penta_on_choose_tool(App *app, const char *tool);
void penta_on_stroke(App *app, const char *direction);
void penta_on_clear(App *app, const char *unused);
void penta_on_allow_all_pieces(App *app, const char *unused);
void penta_on_turn_figure(App *app, const char *motion);
void penta_on_shift_figure(App *app, const char *direction);
void penta_on_copy(App *app, const char *unused);
void penta_on_paste(App *app, const char *text);
