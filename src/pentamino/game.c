#include "pentamino/game.h"

#include <string.h>

PentaGame penta_new_game(void)
{
    PentaGame game = {0};
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        game.pieces[piece].shape = piece;
    return game;
}

PentaGame penta_rectangle(int width, int height)
{
    PentaGame game = penta_new_game();
    Cell corner = {(PENTA_WIDTH - width) / 2, (PENTA_HEIGHT - height) / 2};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            game.figure[corner.y + y][corner.x + x] = true;
    return game;
}

bool penta_pieces_equal(const PentaPiece *a, const PentaPiece *b)
{
    return a->shape == b->shape && a->on_field == b->on_field && a->position == b->position &&
           cell_equal(a->corner, b->corner);
}

bool penta_games_equal(const PentaGame *a, const PentaGame *b)
{
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (!penta_pieces_equal(&a->pieces[piece], &b->pieces[piece]))
            return false;
    return memcmp(a->figure, b->figure, sizeof a->figure) == 0 &&
           a->named_shapes == b->named_shapes && a->select_mode == b->select_mode &&
           strcmp(a->name, b->name) == 0;
}

bool penta_field_contains(Cell cell)
{
    return cell.x >= 0 && cell.x < PENTA_WIDTH && cell.y >= 0 && cell.y < PENTA_HEIGHT;
}

bool penta_piece_covers(const PentaPiece *piece, Cell cell)
{
    bool within_reach = cell.x >= piece->corner.x && cell.x < piece->corner.x + PENTA_CELLS &&
                        cell.y >= piece->corner.y && cell.y < piece->corner.y + PENTA_CELLS;
    if (!piece->on_field || !within_reach)
        return false;
    Cell cells[PENTA_CELLS];
    penta_piece_cells(piece, cells);
    for (int i = 0; i < PENTA_CELLS; i++)
        if (cell_equal(cells[i], cell))
            return true;
    return false;
}

int penta_piece_at(const PentaGame *game, Cell cell)
{
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (penta_piece_covers(&game->pieces[piece], cell))
            return piece;
    return PENTA_NO_PIECE;
}

int penta_piece_of_shape(const PentaGame *game, int shape)
{
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (game->pieces[piece].shape == shape)
            return piece;
    return PENTA_NO_PIECE;
}

bool penta_piece_allowed(const PentaGame *game, int piece)
{
    return game->named_shapes == 0 || (game->named_shapes >> game->pieces[piece].shape & 1);
}

void penta_piece_cells(const PentaPiece *piece, Cell cells[PENTA_CELLS])
{
    PentaForm form = penta_form(piece->shape, piece->position);
    for (int i = 0; i < PENTA_CELLS; i++)
        cells[i] = (Cell){piece->corner.x + form.cells[i].x, piece->corner.y + form.cells[i].y};
}

static int count_covered_by(const PentaGame *game, int piece)
{
    if (!game->pieces[piece].on_field)
        return 0;
    Cell cells[PENTA_CELLS];
    penta_piece_cells(&game->pieces[piece], cells);
    int covered = 0;
    for (int i = 0; i < PENTA_CELLS; i++)
        covered += game->figure[cells[i].y][cells[i].x];
    return covered;
}

PentaStanding penta_standing(const PentaGame *game, int piece)
{
    if (!game->pieces[piece].on_field)
        return PENTA_IN_TRAY;
    int covered = count_covered_by(game, piece);
    return covered == 0 ? PENTA_PARKED : covered < PENTA_CELLS ? PENTA_STICKS_OUT : PENTA_ON_FIGURE;
}

bool penta_can_place(const PentaGame *game, int piece, int position, Cell corner)
{
    /* Stored moves come through here, so no argument is trusted. */
    if (piece < 0 || piece >= PENTA_PIECES || !penta_field_contains(corner))
        return false;
    int shape = game->pieces[piece].shape;
    if (position < 0 || position >= penta_position_count(shape))
        return false;
    Cell cells[PENTA_CELLS];
    penta_piece_cells(&(PentaPiece){shape, true, position, corner}, cells);
    for (int i = 0; i < PENTA_CELLS; i++) {
        int other = penta_piece_at(game, cells[i]);
        if (!penta_field_contains(cells[i]) || (other != PENTA_NO_PIECE && other != piece))
            return false;
    }
    return true;
}

static void move_piece(PentaGame *game, int piece, PentaPiece moved)
{
    if (!penta_pieces_equal(&game->pieces[piece], &moved))
        game->original.has_piece[piece] = false;
    game->pieces[piece] = moved;
}

bool penta_place(PentaGame *game, int piece, int position, Cell corner)
{
    if (!penta_can_place(game, piece, position, corner))
        return false;
    move_piece(game, piece, (PentaPiece){game->pieces[piece].shape, true, position, corner});
    return true;
}

void penta_return_to_tray(PentaGame *game, int piece)
{
    move_piece(game, piece, (PentaPiece){.shape = game->pieces[piece].shape});
}

int penta_count_figure(const PentaGame *game)
{
    int count = 0;
    for (int y = 0; y < PENTA_HEIGHT; y++)
        for (int x = 0; x < PENTA_WIDTH; x++)
            count += game->figure[y][x];
    return count;
}

int penta_count_uncovered(const PentaGame *game)
{
    int count = penta_count_figure(game);
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        count -= count_covered_by(game, piece);
    return count;
}

bool penta_is_solved(const PentaGame *game)
{
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        PentaStanding standing = penta_standing(game, piece);
        if (standing == PENTA_STICKS_OUT ||
            (standing == PENTA_ON_FIGURE && !penta_piece_allowed(game, piece)))
            return false;
    }
    return penta_count_figure(game) > 0 && penta_count_uncovered(game) == 0;
}

Box penta_bounds(const PentaGame *game, bool with_pieces)
{
    Cell first = {PENTA_WIDTH, PENTA_HEIGHT};
    Cell last = {-1, -1};
    for (int y = 0; y < PENTA_HEIGHT; y++) {
        for (int x = 0; x < PENTA_WIDTH; x++) {
            if (game->figure[y][x] ||
                (with_pieces && penta_piece_at(game, (Cell){x, y}) != PENTA_NO_PIECE)) {
                first = (Cell){min_int(first.x, x), min_int(first.y, y)};
                last = (Cell){max_int(last.x, x), max_int(last.y, y)};
            }
        }
    }
    if (last.x < 0)
        return (Box){0};
    return (Box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

char penta_cell_char(const PentaGame *game, Cell cell)
{
    int piece = penta_piece_at(game, cell);
    if (piece != PENTA_NO_PIECE)
        return PENTA_LETTERS[game->pieces[piece].shape];
    return penta_field_contains(cell) && game->figure[cell.y][cell.x] ? '#' : '.';
}
