/* The key `pieces:`, which says what there is to tile with. */
#pragma once

#include "pentamino/formats/figure_text/lines.h"
#include "pentamino/model/piece_set.h"

typedef enum {
    PIECES_FAULTY,
    PIECES_NOT_NAMED, /* so they are the pentominoes */
    PIECES_LETTERS,   /* pentominoes, by their letters, once each */
    PIECES_OTHER,
} PieceListKind;

/* Fills `set`, which starts empty. `option` is a list that replaces the key, or NULL. */
PieceListKind figure_read_pieces(FigureLines *lines, const char *option, bool one_sided,
                                 PieceSet *set);
