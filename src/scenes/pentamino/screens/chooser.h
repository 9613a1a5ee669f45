/* The screen on which the player chooses the game's pieces, and the one for drawing a piece. Each
 * change goes into the game at once, as one step to undo. */
#pragma once

#include "scenes/pentamino/choose/piece_choice.h"
#include "scenes/pentamino/choose/sketch.h"

typedef struct {
    PentaPieceChoice choice; /* the game's pieces, unless none is chosen */
    int selected;
    unsigned revision; /* of the timeline, when `choice` last agreed with it */
    PentaSketch sketch;
} PentaChooser;

/* Takes in changes from elsewhere, such as Undo. */
void penta_chooser_follow(App *app);

void penta_on_choose_pieces(App *app, const char *unused);
/* A set that is chosen already is switched off. */
void penta_on_choose_set(App *app, const char *set);
/* `change` is "+", "-", or "*" to switch any number on and off. */
void penta_on_change_copies(App *app, const char *change);
void penta_on_change_holes(App *app, const char *change);
void penta_on_forbid_flipping(App *app, const char *unused);
void penta_on_sketch_piece(App *app, const char *unused);
void penta_on_add_sketch(App *app, const char *unused);

bool penta_is_choosing(const App *app, const char *unused);
bool penta_chose_set(const App *app, const char *set);
bool penta_can_change_copies(const App *app, const char *change);
bool penta_can_change_holes(const App *app, const char *change);
bool penta_chose_any_number(const App *app, const char *unused);
bool penta_forbids_flipping(const App *app, const char *unused);
bool penta_has_sketch(const App *app, const char *unused);
