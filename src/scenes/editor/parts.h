/* The pieces that EDITOR_APP is put together from. Most are the work of one action. */
#pragma once

#include "scenes/blast/board/map_picture.h"
#include "scenes/editor/scene.h"

extern const Action EDITOR_ACTIONS[];
extern const HelpTopic EDITOR_HELP[];

void editor_describe(const App *app, View *view);

/* draw.c */
BlastGrid editor_grid(const App *app);
Rect editor_area_rect(const BlastGrid *grid, Box area);
void editor_draw(const App *app, const Canvas *canvas);
void editor_draw_selection(const Theme *theme, const Canvas *canvas, Rect rect);
void editor_draw_element(const Canvas *canvas, Rect area, const char *element);

/* level_list.c */
extern const Gallery EDITOR_LEVELS;
/* Takes the levels, and puts them after the present one if they fit. */
void editor_insert_levels(App *app, BlastPack levels);
void editor_add_level(App *app, const char *unused);
void editor_duplicate_level(App *app, const char *unused);
void editor_delete_level(App *app, const char *unused);
/* Stays inside the pack. */
void editor_move_level(App *app, int to);

/* clipboard.c: the selection is bare rows, and anything with a `bombs:` line is whole levels. */
void editor_copy(App *app, const char *unused);
void editor_cut(App *app, const char *unused);
void editor_paste(App *app, const char *text);

/* questions.c */
/* The argument is the question's name. */
void editor_ask(App *app, const char *question);
void editor_answer(App *app, const char *text);
void editor_cancel_question(App *app, const char *unused);
void editor_describe_question(const App *app, Card *card);

/* generate.c */
void editor_generate(App *app, int difficulty);
bool editor_is_generating(const App *app);
void editor_stop_generating(App *app, const char *unused);

/* files.c: with no path, these ask for one. */
void editor_open(App *app, const char *path);
void editor_save_as(App *app, const char *path);
void editor_save(App *app, const char *unused);
void editor_new_pack(App *app, const char *unused);
bool editor_may_close(App *app);
/* Answers to the questions about files. */
void editor_drop_changes(App *app, const char *unused);
void editor_overwrite(App *app, const char *unused);
/* Opens the source with no question. False, with nothing changed, if no level could be read. */
bool editor_load(App *app, const char *source, Findings *findings);
/* What the pack is called. */
const char *editor_pack_name(const App *app);
