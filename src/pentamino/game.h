/* A game of Pentamino as a plain value: the figure, the pieces and the field's name. */
#pragma once

#include <stdbool.h>

#include "base/grid.h"
#include "pentamino/formats/pmn_original.h"
#include "pentamino/shapes.h"

enum {
    PENTA_WIDTH = 27,
    PENTA_HEIGHT = 24,
    PENTA_NAME_SIZE = 256,
    PENTA_NO_PIECE = -1,
};

typedef struct {
    int shape;
    bool on_field;
    int position; /* 0 in the tray */
    Cell corner;  /* of its form's box; 0,0 in the tray */
} PentaPiece;

typedef struct {
    bool figure[PENTA_HEIGHT][PENTA_WIDTH]; /* covered or not */
    PentaPiece pieces[PENTA_PIECES];        /* piece number N is pieces[N - 1] */
    uint16_t named_shapes;                  /* a bit for each that may be used; 0 if not named */
    bool select_mode;
    char name[PENTA_NAME_SIZE]; /* printable UTF-8 */
    PmnOriginal original;
} PentaGame;

typedef enum { PENTA_IN_TRAY, PENTA_PARKED, PENTA_STICKS_OUT, PENTA_ON_FIGURE } PentaStanding;

/* An empty field, with every piece in the tray. */
PentaGame penta_new_game(void);
/* A marked rectangle in the middle of the field, which it must fit. */
PentaGame penta_rectangle(int width, int height);
bool penta_pieces_equal(const PentaPiece *a, const PentaPiece *b);
/* As a player sees them: `original` does not count. */
bool penta_games_equal(const PentaGame *a, const PentaGame *b);

bool penta_field_contains(Cell cell);
/* An index into `pieces`, or PENTA_NO_PIECE. */
int penta_piece_at(const PentaGame *game, Cell cell);
int penta_piece_of_shape(const PentaGame *game, int shape);
bool penta_piece_allowed(const PentaGame *game, int piece);
void penta_piece_cells(const PentaPiece *piece, Cell cells[PENTA_CELLS]);
bool penta_piece_covers(const PentaPiece *piece, Cell cell);
PentaStanding penta_standing(const PentaGame *game, int piece);

/* Whether it would stay inside the field and off every other piece. */
bool penta_can_place(const PentaGame *game, int piece, int position, Cell corner);
/* From the tray or from elsewhere on the field. False, with no change, if it cannot go there. */
bool penta_place(PentaGame *game, int piece, int position, Cell corner);
void penta_return_to_tray(PentaGame *game, int piece);

int penta_count_figure(const PentaGame *game);
int penta_count_uncovered(const PentaGame *game);
/* An empty figure is not solved, nor is one that holds a piece that it does not allow. */
bool penta_is_solved(const PentaGame *game);
/* Around the figure, and the pieces on the field if asked. 0 by 0 when there is nothing. */
Box penta_bounds(const PentaGame *game, bool with_pieces);
/* A piece's letter, '#' or '.'. */
char penta_cell_char(const PentaGame *game, Cell cell);
