#include "pentamino/solver/puzzle.h"

#include <string.h>

int puzzle_index_at(const Puzzle *puzzle, Cell cell)
{
    return penta_field_contains(cell) ? puzzle->index_at[cell.y][cell.x] : -1;
}

static PentaObstacle gather_pieces(const PentaGame *game, Puzzle *puzzle)
{
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        int shape = game->pieces[piece].shape;
        PentaStanding standing = penta_standing(game, piece);
        bool allowed = penta_piece_allowed(game, piece);
        if (standing == PENTA_STICKS_OUT)
            return (PentaObstacle){PENTA_PIECE_STICKS_OUT, .shape = shape};
        if (standing == PENTA_ON_FIGURE && !allowed)
            return (PentaObstacle){PENTA_PIECE_NOT_ALLOWED, .shape = shape};
        if (standing != PENTA_ON_FIGURE && allowed)
            puzzle->shapes |= 1U << shape;
    }
    return (PentaObstacle){0};
}

static void gather_cells(const PentaGame *game, Puzzle *puzzle)
{
    memset(puzzle->index_at, -1, sizeof puzzle->index_at);
    for (int y = 0; y < PENTA_HEIGHT; y++) {
        for (int x = 0; x < PENTA_WIDTH; x++) {
            if (game->figure[y][x] && penta_piece_at(game, (Cell){x, y}) == PENTA_NO_PIECE) {
                puzzle->index_at[y][x] = (int8_t)puzzle->cell_count;
                puzzle->cells[puzzle->cell_count++] = (Cell){x, y};
            }
        }
    }
}

static bool is_symmetry(const PentaGame *game, Box box, int transform)
{
    if (transform & TRANSFORM_SWAP && box.width != box.height)
        return false;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Cell cell = {x, y};
            Cell image = box_image_of(box, cell, transform);
            if (game->figure[y][x] && (!game->figure[image.y][image.x] ||
                                       penta_piece_at(game, cell) != penta_piece_at(game, image)))
                return false;
        }
    }
    return true;
}

static void find_symmetries(const PentaGame *game, Puzzle *puzzle)
{
    Box box = penta_bounds(game, false);
    for (int transform = 0; transform < TRANSFORMS; transform++) {
        if (!is_symmetry(game, box, transform))
            continue;
        int symmetry = puzzle->symmetry_count++;
        puzzle->transforms[symmetry] = transform;
        for (int i = 0; i < puzzle->cell_count; i++)
            puzzle->images[symmetry][i] =
                (uint8_t)puzzle_index_at(puzzle, box_image_of(box, puzzle->cells[i], transform));
    }
}

PentaObstacle puzzle_from_game(const PentaGame *game, Puzzle *puzzle)
{
    *puzzle = (Puzzle){0};
    int size = penta_count_figure(game);
    if (size == 0)
        return (PentaObstacle){PENTA_NO_FIGURE};
    if (size > PUZZLE_MAX_CELLS)
        return (PentaObstacle){PENTA_TOO_MANY_CELLS, size};
    if (size % PENTA_CELLS != 0)
        return (PentaObstacle){PENTA_NOT_FIVES, size};
    PentaObstacle obstacle = gather_pieces(game, puzzle);
    if (obstacle.kind != PENTA_NO_OBSTACLE)
        return obstacle;
    gather_cells(game, puzzle);
    puzzle->spare = count_bits(puzzle->shapes) - puzzle->cell_count / PENTA_CELLS;
    if (puzzle->spare < 0)
        return (PentaObstacle){PENTA_TOO_FEW_PIECES, -puzzle->spare};
    find_symmetries(game, puzzle);
    return obstacle;
}

/* Both a form and the puzzle have their cells in reading order, so they pair off. */
static bool covers(const Puzzle *puzzle, const PentaForm *form, CellBits bits, Cell *corner)
{
    Cell first = puzzle->cells[lowest_bit(bits)];
    *corner = (Cell){first.x - form->cells[0].x, first.y - form->cells[0].y};
    for (int i = 0; i < PENTA_CELLS; i++, bits &= bits - 1) {
        Cell cell = {corner->x + form->cells[i].x, corner->y + form->cells[i].y};
        if (!cell_equal(cell, puzzle->cells[lowest_bit(bits)]))
            return false;
    }
    return true;
}

PentaGame puzzle_filled(const Puzzle *puzzle, const PentaGame *game, const Tiling *tiling)
{
    PentaGame filled = *game;
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        int shape = game->pieces[piece].shape;
        CellBits bits = tiling->of_shape[shape];
        for (int position = 0; bits && position < penta_position_count(shape); position++) {
            PentaForm form = penta_form(shape, position);
            Cell corner;
            if (covers(puzzle, &form, bits, &corner)) {
                penta_place(&filled, piece, position, corner);
                break;
            }
        }
    }
    return filled;
}
