/* A game of Pentamino under test. Cells count from 1 at the top left of the figure. */
#pragma once

#include "pentamino/form.h"
#include "scenes/pentamino/callbacks.h"
#include "scenes/pentamino/picture/layout.h"
#include "scenes/pentamino/scene.h"
#include "ui/harness.h"
#include "unit.h"

#define SAMPLES TEST_DATA "/samples/pentamino/"

/* Each test gets a started Harness as its state, with the empty 6x10 and nothing to undo. */
int table_set_up(void **state);
int table_set_up_new_player(void **state);
int table_tear_down(void **state);
#define TABLE_TEST(name) cmocka_unit_test_setup_teardown(name, table_set_up, table_tear_down)
#define NEW_PLAYER_TEST(name)                                                                      \
    cmocka_unit_test_setup_teardown(name, table_set_up_new_player, table_tear_down)

const PentaGame *game_of(const Harness *table);
PentaLayout layout_of(const Harness *table);
void write_file(const char *path, const char *text);
void open_text(Harness *table, const char *text);
/* The figure and the pieces on the field, cropped. */
void assert_field(const Harness *table, const char *expected);

Point on_figure(const Harness *table, int x, int y);
/* The middle of the first cell of that piece in the tray. */
Point in_tray(const Harness *table, char letter);
void mouse(Harness *table, PointerKind kind, Point at, PointerButton button);
void wheel(Harness *table, Point at, int direction);
/* Presses and moves, but does not release. */
void carry(Harness *table, Point from, Point to);
void drag(Harness *table, Point from, Point to);
/* Puts down each piece as a player would, and takes `seconds` after the first. */
void solve_by_hand(Harness *table, double seconds);

/* Of the open gallery. */
int count_items(const Harness *table);
GalleryItem item_at(const Harness *table, int index);
void choose(Harness *table, int index);
