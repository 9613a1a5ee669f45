#include "pentamino/solver/classic/sweep.h"

#include <string.h>

/* Room for the field either way round, and for a window at its edge. */
enum { MARGIN = 4, GRID = PENTA_WIDTH + 2 * MARGIN };

typedef struct {
    int8_t index[GRID][GRID];
    Cell cells[PUZZLE_MAX_CELLS];
} Grid;

static void number_cells(Sweep *sweep, const Puzzle *puzzle, Grid *grid)
{
    const Box square = {0, 0, PENTA_WIDTH, PENTA_WIDTH};
    uint64_t rows[GRID] = {0};
    memset(grid->index, -1, sizeof grid->index);
    for (int i = 0; i < puzzle->cell_count; i++) {
        Cell image = box_image_of(square, puzzle->cells[i], sweep->transform);
        Cell cell = {MARGIN + image.x, MARGIN + image.y};
        grid->index[cell.y][cell.x] = (int8_t)i;
        rows[cell.y] |= bit(cell.x);
    }
    int count = 0;
    for (int y = 0; y < GRID; y++) {
        sweep->rows += rows[y] != 0;
        for (uint64_t row = rows[y]; row; row &= row - 1, count++) {
            int8_t *index = &grid->index[y][lowest_bit(row)];
            sweep->to_puzzle[count] = (uint8_t)*index;
            sweep->from_puzzle[(uint8_t)*index] = (uint8_t)count;
            grid->cells[count] = (Cell){lowest_bit(row), y};
            *index = (int8_t)count;
        }
    }
}

static void pair(Pairing *pairing, Run *runs, int *count, int from, int to)
{
    pairing->from |= bit(from);
    pairing->to |= bit(to);
    int rotation = (from - to) & 63;
    int run = *count - 1;
    while (run >= 0 && runs[run].rotation != rotation)
        run--;
    if (run < 0)
        run = (*count)++;
    runs[run] = (Run){runs[run].from | bit(from), runs[run].to | bit(to), rotation};
}

void sweep_build(Sweep *sweep, const Puzzle *puzzle, int transform)
{
    Grid grid;
    sweep->transform = transform;
    number_cells(sweep, puzzle, &grid);
    for (int i = 0; i < puzzle->cell_count; i++) {
        Cell cell = grid.cells[i];
        if (grid.index[cell.y][cell.x + 1] >= 0)
            sweep->has_right |= bit(i);
        if (grid.index[cell.y + 1][cell.x] >= 0)
            pair(&sweep->down, sweep->down_runs, &sweep->down_run_count, i,
                 grid.index[cell.y + 1][cell.x]);
        int runs = 0;
        for (int place = 0; place < WINDOW_CELLS; place++) {
            const int8_t *near = &grid.index[cell.y + WINDOW[place].y][cell.x + WINDOW[place].x];
            if (*near >= 0)
                pair(&sweep->window[i], sweep->window_runs[i], &runs, *near, place);
        }
        sweep->window_run_count = max_int(sweep->window_run_count, runs);
    }
}

CellBits sweep_placement(const Sweep *sweep, const Fits *fits, int cell, int form)
{
    if (fits->window_of[form] & ~sweep->window[cell].to)
        return 0;
    return runs_back(fits->window_of[form], sweep->window_runs[cell], sweep->window_run_count);
}

static CellBits with_neighbours(const Sweep *sweep, CellBits cells)
{
    return cells | (cells & sweep->has_right) << 1 | (cells >> 1 & sweep->has_right) |
           runs_forward(cells, sweep->down_runs, sweep->down_run_count) |
           runs_back(cells, sweep->down_runs, sweep->down_run_count);
}

CellBits sweep_odd_region(const Sweep *sweep, CellBits empty)
{
    while (empty) {
        CellBits region = bit(lowest_bit(empty));
        for (CellBits before = 0; region != before;) {
            before = region;
            region = with_neighbours(sweep, region) & empty;
        }
        if (count_bits(region) % PENTA_CELLS != 0)
            return region;
        empty ^= region;
    }
    return 0;
}
