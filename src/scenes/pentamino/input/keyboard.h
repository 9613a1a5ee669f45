/* Playing, and marking cells, without a pointer. */
#pragma once

#include "scenes/pentamino/play/play.h"
#include "ui/shell/app.h"

/* Moves the cursor, and with it a held piece or an open stroke. */
void penta_key_step(PentaPlay *play, Cell by);
/* Moves the cursor and uses the tool on the way. */
void penta_key_stroke(PentaPlay *play, Cell by);
/* Picks up or puts down; in Draw mode, begins or ends a stroke. */
void penta_key_press(PentaPlay *play, App *app);
/* Lifts the piece, unless it is one that cannot be taken. */
void penta_key_take(PentaPlay *play, App *app, int piece);

/* These two need a piece that is held or under the cursor. */
void penta_key_turn(PentaPlay *play, App *app, PentaMotion motion);
void penta_key_to_tray(PentaPlay *play, App *app);
