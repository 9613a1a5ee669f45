/* What a game remembers of the .pmn file that it came from. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PMN_PIECES = 12, PMN_PIECE_SIZE = 22, PMN_TAIL_SIZE = 22 };

/* The piece table, mode and name exactly as a .pmn file held them. Saving reuses each part that
 * still says what the game does, so an unchanged game is the same byte for byte. */
typedef struct {
    bool has_piece[PMN_PIECES]; /* cleared when the piece moves */
    uint8_t pieces[PMN_PIECES][PMN_PIECE_SIZE];
    bool has_tail;
    uint8_t tail[PMN_TAIL_SIZE];
} PmnOriginal;
