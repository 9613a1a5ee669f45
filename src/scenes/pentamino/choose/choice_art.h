/* The pieces on offer as a grid of slots, in a window and in a terminal. */
#pragma once

#include "scenes/pentamino/choose/piece_choice.h"
#include "ui/shell/app.h"

/* `selected` has a frame. */
void penta_choice_draw(const PentaPieceChoice *choice, int selected, const App *app,
                       const Canvas *canvas);
void penta_choice_draw_glyphs(const PentaPieceChoice *choice, int selected, const App *app,
                              GlyphGrid *grid);
/* An index into what is offered, or -1. In a terminal, the point is a column and a row. */
int penta_choice_slot_at(const PentaPieceChoice *choice, const App *app, Point at);
int penta_choice_columns(const PentaPieceChoice *choice, const App *app);
/* Its slots are too small for a finger. */
bool penta_choice_is_cramped(const PentaPieceChoice *choice, const App *app);
/* How many of a piece there are: a number, or ∞. */
void penta_write_copies(int copies, char text[SHORT_TEXT]);
