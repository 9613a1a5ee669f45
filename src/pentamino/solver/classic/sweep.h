/* The free cells, numbered into one word in the reading order of a turned or reflected figure. */
#pragma once

#include "pentamino/solver/classic/fits.h"

/* A window has the most runs when every other cell is missing: 3 + 4 + 3 + 2 + 1 in its rows. */
enum { MOST_RUNS = PUZZLE_MAX_CELLS / 2, MOST_WINDOW_RUNS = 13 };

/* Neighbouring bits that move by the same distance. */
typedef struct {
    uint64_t from;
    uint64_t to;
    int rotation; /* to the right, from `from` to `to` */
} Run;

/* Pairs the nth bit of `from` with the nth of `to`. PEXT and PDEP need only those two; the
 * portable code goes run by run. */
typedef struct {
    uint64_t from;
    uint64_t to;
} Pairing;

typedef struct {
    Pairing window[PUZZLE_MAX_CELLS]; /* from the cells near each cell, to its window */
    Pairing down;                     /* from each cell, to the one below it */
    CellBits has_right;

    uint8_t to_puzzle[PUZZLE_MAX_CELLS];
    uint8_t from_puzzle[PUZZLE_MAX_CELLS];
    int transform;
    int rows;

    /* Every window has the same number of runs, some empty, so that loops over them predict well.
     */
    int window_run_count;
    int down_run_count;
    Run down_runs[MOST_RUNS];
    Run window_runs[PUZZLE_MAX_CELLS][MOST_WINDOW_RUNS];
} Sweep;

/* `sweep` must be zeroed. Sweep 0 numbers the cells as the puzzle does. */
void sweep_build(Sweep *sweep, const Puzzle *puzzle, int transform);
/* The cells of a form that starts at `cell`, or 0 if it does not fit the free cells there. */
CellBits sweep_placement(const Sweep *sweep, const Fits *fits, int cell, int form);
/* The first region whose size is no multiple of five, or 0. */
CellBits sweep_odd_region(const Sweep *sweep, CellBits empty);

static inline uint64_t runs_forward(uint64_t bits, const Run *runs, int count)
{
    uint64_t moved = 0;
    for (int i = 0; i < count; i++)
        moved |= (bits >> runs[i].rotation | bits << (-runs[i].rotation & 63)) & runs[i].to;
    return moved;
}

static inline uint64_t runs_back(uint64_t bits, const Run *runs, int count)
{
    uint64_t moved = 0;
    for (int i = 0; i < count; i++)
        moved |= (bits << runs[i].rotation | bits >> (-runs[i].rotation & 63)) & runs[i].from;
    return moved;
}
