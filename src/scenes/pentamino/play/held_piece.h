/* The piece that the player has taken. The game does not change until it is put down, so it can
 * never be lost. */
#pragma once

#include "scenes/pentamino/play/field_view.h"
#include "scenes/pentamino/play/timeline.h"

typedef struct {
    PentaTimeline *timeline; /* borrowed: where its moves go */
    PentaFieldView *view;    /* borrowed: it moves with the cursor */
    int piece;               /* or PENTA_NO_PIECE */
    int position;
    Cell grip;         /* the cell of its form that it is held by */
    Cell pivot;        /* where it turns on the field, so that nudges do not add up */
    bool lifted;       /* it hangs over the field, with its grip at the cursor */
    unsigned revision; /* grows when a piece is taken, turned or released */
} PentaHeldPiece;

void penta_held_start(PentaHeldPiece *held, PentaTimeline *timeline, PentaFieldView *view);
bool penta_is_holding(const PentaHeldPiece *held);

bool penta_held_can_take(const PentaHeldPiece *held, int piece);
/* Holds it by its middle. The cursor goes to a piece that is on the field. */
void penta_held_take(PentaHeldPiece *held, int piece);
/* Holds the piece on that cell by that cell. False if there is none. */
bool penta_held_take_at(PentaHeldPiece *held, Cell cell);
/* The next piece in the tray after the held one, by `step` of 1 or -1; or PENTA_NO_PIECE. */
int penta_held_next_in_tray(const PentaHeldPiece *held, int step);
/* Leaves the piece, if there is one, where the game has it. */
void penta_held_release(PentaHeldPiece *held);
/* Keeps the cursor, and all of a lifted piece, in sight. */
void penta_held_move_cursor(PentaHeldPiece *held, Cell to);

/* The rest need a piece to be held. */
PentaForm penta_held_form(const PentaHeldPiece *held);
void penta_held_set_grip(PentaHeldPiece *held, Cell grip);
void penta_held_lift(PentaHeldPiece *held);
/* The piece as it would lie with its grip as near to `cell` as the view allows. */
PentaPiece penta_held_over(const PentaHeldPiece *held, Cell cell);
bool penta_held_fits(const PentaHeldPiece *held, Cell cell);
/* Puts it down, and it stays held. False if another piece is in the way. */
bool penta_held_drop(PentaHeldPiece *held, Cell cell);
/* A piece on the field that has no room is nudged, or failing that lifted. False, with no change,
 * if it is a flip and the pieces are one-sided. */
bool penta_held_turn(PentaHeldPiece *held, PentaMotion motion);
void penta_held_return_to_tray(PentaHeldPiece *held);
