/* Where things are in a .pmn file. Offsets count from 0; messages count bytes from 1. */
#pragma once

#include <stddef.h>

#include "pentamino/formats/pmn_original.h"
#include "pentamino/game.h"

enum {
    PMN_WIDTH = 27,
    PMN_HEIGHT = 24,
    PMN_PIECE_CELLS = 5,
    PMN_GRID_SIZE = PMN_WIDTH * PMN_HEIGHT,
    PMN_TAIL = PMN_GRID_SIZE + PMN_PIECES * PMN_PIECE_SIZE,
    PMN_SIZE = PMN_TAIL + PMN_TAIL_SIZE,
    /* Within a piece's record. */
    PMN_NUMBER_SIZE = 2,
    PMN_CELL_SIZE = 2 * PMN_NUMBER_SIZE,
    PMN_POSITION = PMN_PIECE_CELLS * PMN_CELL_SIZE,
    PMN_STATUS = PMN_POSITION + 1,
    /* Within the tail, after Select mode. */
    PMN_NAME = PMN_NUMBER_SIZE,
    PMN_NAME_SIZE = PMN_TAIL_SIZE - PMN_NAME,
};

/* The file holds a classic game, and no other. */
_Static_assert(PMN_WIDTH == (int)PENTA_WIDTH && PMN_HEIGHT == (int)PENTA_HEIGHT &&
                   PMN_PIECES == (int)PENTA_PIECES && PMN_PIECE_CELLS == (int)PENTA_CELLS,
               "a .pmn file is copied to a game cell for cell and piece for piece");

enum { PMN_EMPTY = 0, PMN_MARKED = 255 };
enum { PMN_IN_TRAY = 1, PMN_ON_FIELD = 2 };

static inline int pmn_cell_offset(Cell cell)
{
    return cell.y * PMN_WIDTH + cell.x;
}

static inline int pmn_record_offset(int piece)
{
    return PMN_GRID_SIZE + piece * PMN_PIECE_SIZE;
}

/* Visual Basic's Integer: 16 bits, signed, low byte first. */
static inline int pmn_number(const uint8_t *bytes)
{
    return (bytes[0] | bytes[1] << 8) - (bytes[1] & 0x80 ? 0x10000 : 0);
}

/* False if the record's five cells are not a pentomino. */
static inline bool pmn_record_piece(const uint8_t *record, PentaPiece *piece)
{
    Cell cells[PMN_PIECE_CELLS];
    for (int i = 0; i < PMN_PIECE_CELLS; i++, record += PMN_CELL_SIZE)
        cells[i] = (Cell){pmn_number(record) - 1, pmn_number(record + PMN_NUMBER_SIZE) - 1};
    int shape = 0;
    int position = 0;
    Cell corner = {0};
    piece->on_field = penta_recognise(cells, &shape, &position, &corner);
    if (piece->on_field)
        *piece = penta_piece_lying(shape, position, corner);
    return piece->on_field;
}
