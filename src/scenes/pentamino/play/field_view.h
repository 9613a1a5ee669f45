/* Which cells of the field are in sight, and the cursor among them. And the tray's page. */
#pragma once

#include "pentamino/game.h"

typedef struct {
    Box box;          /* no move of a piece and no stroke changes it */
    bool whole_field; /* the player's switch */
    Cell cursor;
    bool shows_cursor; /* the player is using the keyboard */
    int tray_piece;    /* a tray with pages shows this one's */
    unsigned revision; /* grows each time that the cursor is shown or hidden */
} PentaFieldView;

/* To the figure and the pieces, or to the whole field where that is needed or switched on. */
void penta_view_fit(PentaFieldView *view, const PentaGame *game);
/* Takes effect at the next fit. */
void penta_view_want_whole_field(PentaFieldView *view, bool whole);
/* As near to that cell as it can be while in sight. */
void penta_view_move_cursor(PentaFieldView *view, Cell to);
void penta_view_centre_cursor(PentaFieldView *view);
void penta_view_show_cursor(PentaFieldView *view, bool shown);
void penta_view_show_in_tray(PentaFieldView *view, int piece);
