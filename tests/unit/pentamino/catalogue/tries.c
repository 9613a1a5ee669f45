#include "pentamino/catalogue/tries.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"

enum { MOST_CELLS = 60, MOST_FITS = 63 * PENTA_CELLS };

typedef struct {
    uint64_t cells;
    unsigned shape; /* as a bit */
} Fit;

/* Cells are numbered in reading order. */
typedef struct {
    int number[PENTA_MAX_SIDE][PENTA_MAX_SIDE];
    uint64_t neighbours[MOST_CELLS];
    Fit fits[MOST_CELLS][MOST_FITS]; /* those that cover each cell */
    int fit_count[MOST_CELLS];
} Figure;

typedef struct {
    uint64_t empty;
    unsigned shapes;
} Position;

typedef struct {
    bool solvable;
    double tries; /* until it is filled, or else until the player gives it up */
} Outcome;

static uint64_t bit_of(const Figure *figure, const PentaGame *game, Cell cell)
{
    return penta_is_marked(game, cell) ? bit(figure->number[cell.y][cell.x]) : 0;
}

static void add_fits(Figure *figure, const PentaGame *game, Cell corner)
{
    for (int shape = 0; shape < PENTA_PIECES; shape++) {
        if (game->named_shapes && !(game->named_shapes >> shape & 1))
            continue;
        for (int position = 0; position < penta_position_count(shape); position++) {
            PentaForm form = penta_form(shape, position);
            Fit fit = {.shape = 1U << shape};
            for (int i = 0; i < PENTA_CELLS; i++)
                fit.cells |= bit_of(figure, game,
                                    (Cell){corner.x + form.cells[i].x, corner.y + form.cells[i].y});
            if (count_bits(fit.cells) < PENTA_CELLS)
                continue;
            for (uint64_t rest = fit.cells; rest; rest &= rest - 1)
                figure->fits[lowest_bit(rest)][figure->fit_count[lowest_bit(rest)]++] = fit;
        }
    }
}

static bool can_play(Position position, Fit fit)
{
    return (fit.shape & position.shapes) && !(fit.cells & ~position.empty);
}

static bool every_gap_is_of_fives(const Figure *figure, uint64_t empty)
{
    while (empty) {
        uint64_t gap = bit(lowest_bit(empty));
        for (uint64_t edge = gap; edge;) {
            uint64_t reached = figure->neighbours[lowest_bit(edge)] & empty & ~gap;
            gap |= reached;
            edge = (edge & (edge - 1)) | reached;
        }
        if (count_bits(gap) % PENTA_CELLS != 0)
            return false;
        empty &= ~gap;
    }
    return true;
}

/* Of the cells with the fewest empty neighbours, the first that the fewest pieces can reach. */
static int tightest_nook(const Figure *figure, Position position)
{
    int fewest_neighbours = SIDE_COUNT;
    for (uint64_t rest = position.empty; rest; rest &= rest - 1)
        fewest_neighbours = min_int(
            fewest_neighbours, count_bits(figure->neighbours[lowest_bit(rest)] & position.empty));
    int nook = 0;
    int fewest_fits = INT_MAX;
    for (uint64_t rest = position.empty; rest && fewest_fits > 0; rest &= rest - 1) {
        int cell = lowest_bit(rest);
        if (count_bits(figure->neighbours[cell] & position.empty) > fewest_neighbours)
            continue;
        int fits = 0;
        for (int i = 0; i < figure->fit_count[cell]; i++)
            fits += can_play(position, figure->fits[cell][i]);
        if (fits < fewest_fits) {
            fewest_fits = fits;
            nook = cell;
        }
    }
    return nook;
}

/* NOLINTNEXTLINE(misc-no-recursion): one level for each piece */
static Outcome search(const Figure *figure, Position position)
{
    if (!position.empty || !every_gap_is_of_fives(figure, position.empty))
        return (Outcome){.solvable = !position.empty};
    int nook = tightest_nook(figure, position);
    int right_moves = 0;
    double after_right = 0;
    double after_wrong = 0;
    for (int i = 0; i < figure->fit_count[nook]; i++) {
        Fit fit = figure->fits[nook][i];
        if (!can_play(position, fit))
            continue;
        Outcome next =
            search(figure, (Position){position.empty & ~fit.cells, position.shapes & ~fit.shape});
        right_moves += next.solvable;
        *(next.solvable ? &after_right : &after_wrong) += 1 + next.tries;
    }
    /* In a random order, a wrong move comes before all of N right ones once in N + 1 times. */
    return (Outcome){right_moves > 0, after_wrong / (right_moves + 1) +
                                          (right_moves > 0 ? after_right / right_moves : 0)};
}

double expected_tries(const PentaGame *game)
{
    Figure *figure = allocate(1, sizeof *figure);
    Box box = penta_bounds(game, false);
    int count = 0;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            figure->number[y][x] = game->figure[y][x] ? count++ : 0;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            add_fits(figure, game, (Cell){x, y});
            for (Side side = 0; side < SIDE_COUNT && game->figure[y][x]; side++)
                figure->neighbours[figure->number[y][x]] |=
                    bit_of(figure, game, cell_beside((Cell){x, y}, side));
        }
    }
    Outcome outcome = search(figure, (Position){bit(count) - 1, PENTA_ALL_SHAPES});
    free(figure);
    return outcome.solvable ? outcome.tries : INFINITY;
}
