#include "pentamino/solver/classic/search_portable.h"

#define KERNEL

static inline uint64_t to_window(const Sweep *sweep, int cell, CellBits cells)
{
    return runs_forward(cells, sweep->window_runs[cell], sweep->window_run_count);
}

static inline CellBits from_window(const Sweep *sweep, int cell, uint64_t window)
{
    return runs_back(window, sweep->window_runs[cell], sweep->window_run_count);
}

static inline CellBits moved_down(const Sweep *sweep, CellBits cells)
{
    return runs_forward(cells, sweep->down_runs, sweep->down_run_count);
}

static inline CellBits moved_up(const Sweep *sweep, CellBits cells)
{
    return runs_back(cells, sweep->down_runs, sweep->down_run_count);
}

#include "pentamino/solver/classic/search_kernel.h"

const SearchKernel PORTABLE_SEARCH = {run, estimate};
