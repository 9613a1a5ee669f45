/* A box is worn down to sixty cells, keeping its symmetry, until the solver can fill one. */
#include "pentamino/catalogue/seeded.h"

#include "base/platform.h"
#include "base/random.h"
#include "base/text/utf8.h"
#include "pentamino/solver/solver.h"

enum { AREA = PENTA_PIECES * PENTA_CELLS, TRIES_PER_BOX = 400 };

typedef enum { MIRRORED, HALF_TURNED, MIRRORED_BOTH_WAYS } Symmetry;

static bool is_marked(const PentaGame *game, Cell cell)
{
    return penta_field_contains(cell) && game->figure[cell.y][cell.x];
}

static int count_neighbours(const PentaGame *game, Cell cell)
{
    int count = 0;
    for (Side side = 0; side < SIDE_COUNT; side++)
        count += is_marked(game, cell_beside(cell, side));
    return count;
}

static bool is_in_a_square(const PentaGame *game, Cell cell)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Side clockwise = (side + 1) % SIDE_COUNT;
        Cell next = cell_beside(cell, side);
        if (is_marked(game, next) && is_marked(game, cell_beside(cell, clockwise)) &&
            is_marked(game, cell_beside(next, clockwise)))
            return true;
    }
    return false;
}

/* Erases the cells that can be reached from `start`, and counts them. */
static int erase_region(PentaGame *game, Cell start)
{
    Cell found[PENTA_WIDTH * PENTA_HEIGHT] = {start};
    int count = 1;
    game->figure[start.y][start.x] = false;
    for (int at = 0; at < count; at++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Cell cell = cell_beside(found[at], side);
            if (is_marked(game, cell)) {
                game->figure[cell.y][cell.x] = false;
                found[count++] = cell;
            }
        }
    }
    return count;
}

/* In one part, with no spikes or threads. */
static bool is_compact(const PentaGame *game, Box box)
{
    Cell last = {0};
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (!game->figure[y][x])
                continue;
            last = (Cell){x, y};
            if (!is_in_a_square(game, last))
                return false;
        }
    }
    PentaGame scratch = *game;
    return erase_region(&scratch, last) == penta_count_figure(game);
}

static void erase_with_twins(PentaGame *game, Box box, Cell cell, Symmetry symmetry)
{
    Cell opposite = {2 * box.x + box.width - 1 - cell.x, 2 * box.y + box.height - 1 - cell.y};
    game->figure[cell.y][cell.x] = false;
    if (symmetry != HALF_TURNED)
        game->figure[cell.y][opposite.x] = false;
    if (symmetry != MIRRORED)
        game->figure[opposite.y][opposite.x] = false;
    if (symmetry == MIRRORED_BOTH_WAYS)
        game->figure[opposite.y][cell.x] = false;
}

static bool wear_down(PentaGame *game, Symmetry symmetry, Random *random)
{
    /* By its number of neighbours, a cell goes once in so many times: corners first, holes last. */
    static const int ODDS[] = {1, 1, 1, 4, 16};
    Box box = penta_bounds(game, false);
    for (int i = 0; i < TRIES_PER_BOX && penta_count_figure(game) > AREA; i++) {
        Cell cell = {.x = box.x + random_below(random, box.width)};
        cell.y = box.y + random_below(random, box.height);
        if (!is_marked(game, cell) || random_below(random, ODDS[count_neighbours(game, cell)]) != 0)
            continue;
        PentaGame worn = *game;
        erase_with_twins(&worn, box, cell, symmetry);
        if (penta_count_figure(&worn) >= AREA && is_compact(&worn, box))
            *game = worn;
    }
    return penta_count_figure(game) == AREA;
}

static PentaGame make_figure(uint64_t seed)
{
    static const Cell BOXES[] = {{9, 8},  {8, 9},  {9, 9},  {10, 7}, {10, 8},
                                 {10, 9}, {11, 7}, {11, 8}, {12, 6}, {12, 7}};
    static const Symmetry SYMMETRIES[] = {MIRRORED, MIRRORED,    MIRRORED,    MIRRORED,
                                          MIRRORED, HALF_TURNED, HALF_TURNED, MIRRORED_BOTH_WAYS};
    Random random = {seed};
    for (;;) {
        Cell size = BOXES[random_below(&random, (int)COUNT_OF(BOXES))];
        Symmetry symmetry = SYMMETRIES[random_below(&random, (int)COUNT_OF(SYMMETRIES))];
        PentaGame game = penta_rectangle(size.x, size.y);
        PentaGame solved;
        if (wear_down(&game, symmetry, &random) &&
            penta_solve(&game, &solved, &(Control){0}).total > 0)
            return game;
    }
}

PentaGame penta_random_figure(int seed)
{
    PentaGame game = make_figure((uint64_t)seed);
    SET_TEXT(game.name, PENTA_RANDOM_NAME, seed);
    return game;
}

PentaGame penta_daily_figure(int date)
{
    PentaGame game = make_figure((uint64_t)date);
    SET_TEXT(game.name, PENTA_DAILY_NAME, date / 10000, date / 100 % 100, date % 100);
    return game;
}
