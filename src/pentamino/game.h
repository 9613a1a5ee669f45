/* A game of Pentamino as a plain value: the field, the figure, the pieces and the rules. */
#pragma once

#include <stdbool.h>

#include "base/grid.h"
#include "pentamino/formats/pmn_original.h"
#include "pentamino/kinds.h"

enum {
    PENTA_WIDTH = 27, /* of the usual field */
    PENTA_HEIGHT = 24,
    PENTA_MAX_SIDE = 40,
    PENTA_MAX_COPIES = 800, /* on the field at once: enough to fill the largest with dominoes */
    PENTA_MAX_PIECES = PENTA_MAX_KINDS + PENTA_MAX_COPIES,
    PENTA_NAME_SIZE = 256,
    PENTA_NO_PIECE = -1,
};

typedef struct {
    uint8_t shape;
    bool on_field;
    uint8_t position;   /* 0 in the tray */
    uint8_t recoloured; /* added to its kind's colour, to set it apart from what it touches */
    Cell corner;        /* of its form's box; 0,0 in the tray */
} PentaPiece;

/* The first pieces are those of the tray, one for each kind. If a kind has copies, its piece there
 * is a stack that never leaves: placing it adds a copy in the first free place after the tray's. */
typedef struct {
    int width, height;
    bool figure[PENTA_MAX_SIDE][PENTA_MAX_SIDE]; /* covered or not */
    PentaKinds kinds;
    uint16_t named_shapes; /* of the twelve: a bit for each that may be used; 0 if not named */
    bool one_sided;        /* never with the twelve: one-sided pieces are always listed */
    int holes;             /* exactly this many cells stay empty */
    int piece_count;       /* the rest of `pieces` is zero, as is a free place among them */
    PentaPiece pieces[PENTA_MAX_PIECES]; /* piece number N is pieces[N - 1] */
    bool select_mode;
    char name[PENTA_NAME_SIZE]; /* printable UTF-8 */
    PmnOriginal original;       /* no part of the rules */
} PentaGame;

typedef enum { PENTA_IN_TRAY, PENTA_PARKED, PENTA_STICKS_OUT, PENTA_ON_FIGURE } PentaStanding;

/* The piece on each cell, or PENTA_NO_PIECE. */
typedef struct {
    int16_t at[PENTA_MAX_SIDE][PENTA_MAX_SIDE];
} PentaCover;

/* An empty field of the usual size, with the twelve pentominoes in the tray. */
PentaGame penta_new_game(void);
/* A marked rectangle in the middle of the field, which it must fit. */
PentaGame penta_rectangle(int width, int height);
/* Replaces every piece by those kinds, in the tray. */
void penta_use_kinds(PentaGame *game, const PentaKinds *kinds);
/* Pentominoes once each, either side up, on every cell, on the usual field: what .pmn can hold. */
bool penta_is_classic(const PentaGame *game);

PentaPiece penta_piece_lying(int shape, int position, Cell corner);
bool penta_pieces_equal(const PentaPiece *a, const PentaPiece *b);
/* As a player sees them: `original` does not count. */
bool penta_games_equal(const PentaGame *a, const PentaGame *b);

/* Of the usual field. */
bool penta_field_contains(Cell cell);
Box penta_field(const PentaGame *game);
bool penta_in_field(const PentaGame *game, Cell cell);
/* Any cell will do. */
bool penta_is_marked(const PentaGame *game, Cell cell);

/* An index into `pieces`, or PENTA_NO_PIECE. */
int penta_piece_at(const PentaGame *game, Cell cell);
PentaCover penta_cover(const PentaGame *game);
/* The tray's piece of that shape. */
int penta_piece_of_shape(const PentaGame *game, int shape);
/* One of that shape to put on the figure: the tray's, or a parked copy once that has run out. */
int penta_free_piece(const PentaGame *game, int shape);
bool penta_piece_allowed(const PentaGame *game, int piece);
PentaPieceName penta_piece_name(const PentaGame *game, int piece);
/* How many more can be taken from that piece's place in the tray, or PIECE_ANY_NUMBER. */
int penta_copies_left(const PentaGame *game, int piece);
/* Its form, with the cells where they lie on the field. */
PentaForm penta_lying_form(const PentaGame *game, const PentaPiece *piece);
/* These two are for the twelve pentominoes alone. */
void penta_piece_cells(const PentaPiece *piece, Cell cells[PENTA_CELLS]);
bool penta_piece_covers(const PentaPiece *piece, Cell cell);
PentaStanding penta_standing(const PentaGame *game, int piece);

/* Whether there is such a piece to move, and it would stay inside the field and off every other. */
bool penta_can_place(const PentaGame *game, int piece, int position, Cell corner);
/* From the tray or from elsewhere on the field. False, with no change, if it cannot go there. */
bool penta_place(PentaGame *game, int piece, int position, Cell corner);
/* The same, on those cells. */
bool penta_place_on(PentaGame *game, int piece, const Cell *cells, int count);
/* The same for a copy that keeps its number, which must be free. */
bool penta_place_copy(PentaGame *game, int number, PentaPiece copy);
void penta_return_to_tray(PentaGame *game, int piece);
/* With every piece in the tray. */
PentaGame penta_bare(const PentaGame *game);

int penta_count_figure(const PentaGame *game);
int penta_count_uncovered(const PentaGame *game);
int penta_count_on_field(const PentaGame *game);
/* An empty figure is not solved, nor is one that holds a piece that it does not allow. */
bool penta_is_solved(const PentaGame *game);
/* Around the figure, and the pieces on the field if asked. 0 by 0 when there is nothing. */
Box penta_bounds(const PentaGame *game, bool with_pieces);
/* The first letter of a piece's name, '#' or '.'. */
char penta_cell_char(const PentaGame *game, Cell cell);
