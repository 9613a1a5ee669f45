/* The actions that ask the solver and play-test the level. */
#pragma once

#include "ui/shell/app.h"

void editor_set_least_bombs(App *app, const char *unused);
void editor_show_solution(App *app, const char *unused);
void editor_start_test(App *app, const char *unused);
/* Starts the game itself, on a copy of the level. */
void editor_play_in_blast(App *app, const char *unused);
void editor_end_test(App *app, const char *unused);
void editor_play_at_cursor(App *app, const char *unused);
void editor_undo_move(App *app, const char *unused);
void editor_redo_move(App *app, const char *unused);
void editor_restart_test(App *app, const char *unused);

bool editor_is_testing(const App *app, const char *unused);
bool editor_is_editing(const App *app, const char *unused);
bool editor_can_set_least_bombs(const App *app, const char *unused);
bool editor_can_show_solution(const App *app, const char *unused);
bool editor_can_start_test(const App *app, const char *unused);
bool editor_can_play_in_blast(const App *app, const char *unused);
bool editor_has_blast(const App *app);
bool editor_can_undo_move(const App *app, const char *unused);
bool editor_can_redo_move(const App *app, const char *unused);
