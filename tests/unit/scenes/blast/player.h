/* Plays Blast through the harness, with positions written as "bombs blasts row/row". */
#pragma once

#include "scenes/blast/scene.h"
#include "ui/harness.h"
#include "unit.h"

#define SAMPLE(name) TEST_DATA "/samples/blast/" name

/* Won by "2,1 1,3 3,2"; taking the bomb first loses. */
#define ORDER_LEVEL "bombs: 1\n.1.\n112\n*=2\n\n"
#define ORDER_START "1 0 .1./112/*=2"
#define ORDER_SOLUTION "2,1 1,3 3,2"

/* Stops at the menu. `path` becomes BLAST_LEVELS, unless it is NULL. */
void open_with_file(Harness *harness, const char *path);
void open_with_levels(Harness *harness, const char *text);
/* The same, and then Start. */
void start_with_levels(Harness *harness, const char *text);
/* Returns the file's path, which holds until the next harness_path(). */
const char *write_levels(const Harness *harness, const char *name, const char *text);

const BlastScene *scene_in(const Harness *harness);
/* Selects each "x,y" in turn, and waits for the animation. */
void play(Harness *harness, const char *moves);
void type_code(Harness *harness, const char *code);
void type_code_of(Harness *harness, int level);

/* Chooses an item of the gallery that is shown. */
void choose(Harness *harness, int index);
GalleryItem shown_item(const Harness *harness, int index);
/* Starts another window on the same state folder. End it with close_window(). */
void open_window_beside(Harness *window, const Harness *first);
void close_window(Harness *window);

/* Plays those moves of the level's stored solution, counted from 0. */
void play_solution(Harness *harness, int from, int to);

void assert_position(const Harness *harness, const char *position);
void assert_card(const Harness *harness, CardKind kind, const char *heading);
void assert_has(const char *text, const char *part);
