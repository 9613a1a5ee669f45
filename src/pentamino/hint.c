#include "pentamino/hint.h"

PentaGame penta_without(const PentaGame *game, unsigned pieces)
{
    PentaGame rest = *game;
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (pieces >> piece & 1 && rest.pieces[piece].on_field)
            penta_return_to_tray(&rest, piece);
    return rest;
}

static PentaCount solve_without(const PentaGame *game, unsigned pieces, const Control *control)
{
    PentaGame rest = penta_without(game, pieces);
    PentaGame solved;
    return penta_solve(&rest, &solved, control);
}

static bool is_open(const PentaGame *game, Cell cell)
{
    return penta_field_contains(cell) && penta_cell_char(game, cell) == '#';
}

/* The sides by which it would touch cells that are still to be covered. */
static int count_open_sides(const PentaGame *game, const PentaPiece *piece)
{
    Cell cells[PENTA_CELLS];
    penta_piece_cells(piece, cells);
    int count = 0;
    for (int i = 0; i < PENTA_CELLS; i++)
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Cell next = cell_beside(cells[i], side);
            count += is_open(game, next) && !penta_piece_covers(piece, next);
        }
    return count;
}

/* A piece in a corner or a nook leaves the rest in one part, as a player would. */
static int snuggest_piece(const PentaGame *game, const PentaGame *solved)
{
    int best = PENTA_NO_PIECE;
    int fewest = 0;
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        if (penta_pieces_equal(&game->pieces[piece], &solved->pieces[piece]))
            continue;
        int sides = count_open_sides(game, &solved->pieces[piece]);
        if (best == PENTA_NO_PIECE || sides < fewest) {
            best = piece;
            fewest = sides;
        }
    }
    return best;
}

static unsigned pieces_touching_figure(const PentaGame *game)
{
    unsigned pieces = 0;
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        PentaStanding standing = penta_standing(game, piece);
        if (standing == PENTA_ON_FIGURE || standing == PENTA_STICKS_OUT)
            pieces |= 1U << piece;
    }
    return pieces;
}

static unsigned find_unwanted(const PentaGame *game, const int newest_first[PENTA_PIECES],
                              const Control *control)
{
    unsigned unwanted = pieces_touching_figure(game);
    for (int i = 0; i < PENTA_PIECES; i++) {
        unsigned one = 1U << newest_first[i];
        if (unwanted & one && solve_without(game, one, control).total > 0)
            return one;
    }
    for (int i = PENTA_PIECES - 1; i >= 0; i--) {
        unsigned fewer = unwanted & ~(1U << newest_first[i]);
        if (fewer != unwanted && solve_without(game, fewer, control).total > 0)
            unwanted = fewer;
    }
    return unwanted;
}

PentaHint penta_hint(const PentaGame *game, const int newest_first[PENTA_PIECES],
                     const Control *control)
{
    double deadline = control_deadline(control);
    PentaHint hint = {0};
    PentaCount here = penta_solve(game, &hint.solved, control);
    if (here.total > 0) {
        hint.piece = snuggest_piece(game, &hint.solved);
        hint.kind = hint.piece == PENTA_NO_PIECE ? HINT_NONE : HINT_PLACE;
        return hint;
    }
    unsigned placed = pieces_touching_figure(game);
    PentaCount bare = placed ? solve_without(game, placed, control) : here;
    hint.kind = bare.total > 0 ? HINT_TAKE_BACK : HINT_IMPOSSIBLE;
    hint.obstacle = bare.total > 0 ? here.obstacle : bare.obstacle;
    if (bare.total > 0)
        hint.unwanted = find_unwanted(game, newest_first, control);
    /* A search that was cut short proves nothing. */
    return control_says_stop(control, deadline) ? (PentaHint){0} : hint;
}
