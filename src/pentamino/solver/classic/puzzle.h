/* What is left to do in a game: up to 60 free cells, the pieces for them, and their symmetries. */
#pragma once

#include "base/bits.h"
#include "pentamino/game.h"
#include "pentamino/model/problem.h"
#include "pentamino/solver/obstacle.h"

enum { PUZZLE_MAX_CELLS = PENTA_PIECES * PENTA_CELLS };

/* Bit i is cell i, in the puzzle's numbering or a sweep's. */
typedef uint64_t CellBits;

/* The cells of each shape, in the puzzle's numbering; 0 for a shape that is not used. */
typedef struct {
    CellBits of_shape[PENTA_PIECES];
} Tiling;

typedef struct {
    int cell_count;
    Cell cells[PUZZLE_MAX_CELLS];
    int8_t index_at[PENTA_HEIGHT][PENTA_WIDTH]; /* -1 where no cell is free */
    unsigned shapes;                            /* a bit for each that may still be placed */
    uint8_t kind_of_shape[PENTA_PIECES];        /* in the problem's set */
    uint8_t in_figure[PUZZLE_MAX_CELLS];
    int spare; /* how many of those a solution leaves out */
    /* The turns and reflections that keep the figure and every piece on it in place. The first
     * changes nothing. */
    int symmetry_count;
    uint8_t images[TRANSFORMS][PUZZLE_MAX_CELLS];
    int transforms[TRANSFORMS];
} Puzzle;

/* What a figure's number of cells says against it. */
PentaObstacle puzzle_size_obstacle(int cells);
/* The problem must be classic. Anything but PENTA_NO_OBSTACLE leaves the puzzle unusable. */
PentaObstacle puzzle_from_problem(const TilingProblem *problem, Puzzle *puzzle);
void puzzle_fill(const Puzzle *puzzle, const TilingProblem *problem, const Tiling *tiling,
                 Placements *solution);

/* Moves each bit i to places[i]. */
static inline CellBits renumbered(CellBits cells, const uint8_t *places)
{
    CellBits moved = 0;
    for (; cells; cells &= cells - 1)
        moved |= bit(places[lowest_bit(cells)]);
    return moved;
}
