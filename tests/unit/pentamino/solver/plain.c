#include "pentamino/solver/plain.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { MOST_CELLS = 60, FLAT_MOTIONS = 8 };

/* In the order of PENTA_LETTERS. */
static const char *const PICTURES[PENTA_PIECES] = {
    ".##/##/.#", "#####",   "####/#",     "###/..##",  "###/##",  "###/.#/.#",
    "###/#.#",   "###/#/#", "##/.##/..#", ".#/###/.#", "####/.#", "##/.#/.##",
};

typedef struct {
    int count;
    uint64_t cells[FLAT_MOTIONS];
} Placements;

typedef struct {
    int size;
    Cell cells[MOST_CELLS];
    char marks[MOST_CELLS];
    int images[FLAT_MOTIONS][MOST_CELLS];
    Placements from[MOST_CELLS][PENTA_PIECES];
    uint64_t chosen[PENTA_PIECES];
    PlainCount count;
} Board;

static Cell moved(Cell cell, int motion)
{
    if (motion >= 4)
        cell.x = -cell.x;
    for (int turn = 0; turn < motion % 4; turn++)
        cell = (Cell){-cell.y, cell.x};
    return cell;
}

static int index_of(const Board *board, Cell cell)
{
    for (int i = 0; i < board->size; i++)
        if (cell_equal(board->cells[i], cell))
            return i;
    return -1;
}

static void read_board(Board *board, const PentaGame *game)
{
    Box box = penta_bounds(game, false);
    for (int i = 0; i < box.width * box.height; i++) {
        Cell cell = box.width > box.height ? (Cell){i / box.height, i % box.height}
                                           : (Cell){i % box.width, i / box.width};
        Cell on_field = {box.x + cell.x, box.y + cell.y};
        if (game->figure[on_field.y][on_field.x]) {
            board->marks[board->size] = penta_cell_char(game, on_field);
            board->cells[board->size++] = cell;
        }
    }
}

static void add_if_symmetry(Board *board, int motion)
{
    Cell least = moved(board->cells[0], motion);
    for (int i = 1; i < board->size; i++) {
        Cell cell = moved(board->cells[i], motion);
        least = (Cell){min_int(least.x, cell.x), min_int(least.y, cell.y)};
    }
    for (int i = 0; i < board->size; i++) {
        Cell cell = moved(board->cells[i], motion);
        int image = index_of(board, (Cell){cell.x - least.x, cell.y - least.y});
        if (image < 0 || board->marks[image] != board->marks[i])
            return;
        board->images[board->count.symmetries][i] = image;
    }
    board->count.symmetries++;
}

/* `anchor` is where the picture's top left corner goes. */
static void add_if_placement(Board *board, int shape, int motion, Cell anchor)
{
    uint64_t cells = 0;
    Cell at = {0};
    for (const char *mark = PICTURES[shape]; *mark; mark++) {
        if (*mark == '#') {
            Cell offset = moved(at, motion);
            int index = index_of(board, (Cell){anchor.x + offset.x, anchor.y + offset.y});
            if (index < 0)
                return;
            cells |= (uint64_t)1 << index;
        }
        at = *mark == '/' ? (Cell){0, at.y + 1} : (Cell){at.x + 1, at.y};
    }
    Placements *list = &board->from[__builtin_ctzll(cells)][shape];
    for (int i = 0; i < list->count; i++)
        if (list->cells[i] == cells)
            return;
    list->cells[list->count++] = cells;
}

static void list_placements(Board *board, int shape, int motion)
{
    Cell first = moved((Cell){(int)strspn(PICTURES[shape], "."), 0}, motion);
    for (int i = 0; i < board->size; i++)
        add_if_placement(board, shape, motion,
                         (Cell){board->cells[i].x - first.x, board->cells[i].y - first.y});
}

/* Of a class of tilings, the one whose letters come first in the alphabet stands for it. */
static void count_tiling(Board *board)
{
    char letters[MOST_CELLS];
    memcpy(letters, board->marks, sizeof letters);
    for (int shape = 0; shape < PENTA_PIECES; shape++)
        for (uint64_t cells = board->chosen[shape]; cells; cells &= cells - 1)
            letters[__builtin_ctzll(cells)] = PENTA_LETTERS[shape];
    board->count.total++;
    for (int symmetry = 0; symmetry < board->count.symmetries; symmetry++) {
        char image[MOST_CELLS];
        for (int i = 0; i < board->size; i++)
            image[board->images[symmetry][i]] = letters[i];
        if (memcmp(image, letters, (size_t)board->size) < 0)
            return;
    }
    board->count.distinct++;
}

/* NOLINTNEXTLINE(misc-no-recursion): twelve deep at most */
static void fill(Board *board, uint64_t empty, unsigned shapes)
{
    if (!empty) {
        count_tiling(board);
        return;
    }
    const Placements *from = board->from[__builtin_ctzll(empty)];
    for (unsigned left = shapes; left; left &= left - 1) {
        int shape = __builtin_ctz(left);
        for (int i = 0; i < from[shape].count; i++) {
            uint64_t cells = from[shape].cells[i];
            if ((cells & empty) == cells) {
                board->chosen[shape] = cells;
                fill(board, empty ^ cells, shapes ^ 1U << shape);
                board->chosen[shape] = 0;
            }
        }
    }
}

PlainCount plain_count(const PentaGame *game)
{
    Board *board = allocate(1, sizeof *board);
    read_board(board, game);
    for (int motion = 0; motion < FLAT_MOTIONS; motion++) {
        add_if_symmetry(board, motion);
        for (int shape = 0; shape < PENTA_PIECES; shape++)
            list_placements(board, shape, motion);
    }
    uint64_t empty = 0;
    unsigned shapes = game->named_shapes ? game->named_shapes : PENTA_ALL_SHAPES;
    for (int i = 0; i < board->size; i++) {
        if (board->marks[i] == '#')
            empty |= (uint64_t)1 << i;
        else
            shapes &= ~(1U << penta_shape_from_letter(board->marks[i]));
    }
    fill(board, empty, shapes);
    PlainCount count = board->count;
    free(board);
    return count;
}
