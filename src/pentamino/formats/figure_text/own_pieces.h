/* The key `piece:`, which defines a piece by its name and its rows. */
#pragma once

#include "pentamino/formats/figure_text/lines.h"
#include "pentamino/model/piece_set.h"

/* Fills `own`, which starts empty. False after a fault, which only a limit gives. */
bool figure_read_own_pieces(FigureLines *lines, PieceSet *own);
/* Takes a letter, then letters or digits, then any '. False if there is none, or it is too long. */
bool figure_take_piece_name(TextSpan *rest, char name[PIECE_NAME_SIZE]);
