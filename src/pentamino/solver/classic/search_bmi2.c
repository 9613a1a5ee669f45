#include "pentamino/solver/classic/search_bmi2.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL __attribute__((target("bmi,bmi2,popcnt")))

KERNEL static inline uint64_t to_window(const Sweep *sweep, int cell, CellBits cells)
{
    return _pdep_u64(_pext_u64(cells, sweep->window[cell].from), sweep->window[cell].to);
}

KERNEL static inline CellBits from_window(const Sweep *sweep, int cell, uint64_t window)
{
    return _pdep_u64(_pext_u64(window, sweep->window[cell].to), sweep->window[cell].from);
}

KERNEL static inline CellBits moved_down(const Sweep *sweep, CellBits cells)
{
    return _pdep_u64(_pext_u64(cells, sweep->down.from), sweep->down.to);
}

KERNEL static inline CellBits moved_up(const Sweep *sweep, CellBits cells)
{
    return _pdep_u64(_pext_u64(cells, sweep->down.to), sweep->down.from);
}

#include "pentamino/solver/classic/search_kernel.h"

const SearchKernel BMI2_SEARCH = {run, estimate};
#endif
