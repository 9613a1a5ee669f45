#include "pentamino/model/figure.h"

#include <string.h>

#include "base/cell.h"

static bool in_range(int x, int y, int z)
{
    return min_int(x, min_int(y, z)) >= 0 && max_int(x, max_int(y, z)) < FIGURE_MAX_SIDE;
}

static int cells_before(const TilingFigure *figure, Cube cell)
{
    int low = 0;
    for (int high = figure->count; low < high;) {
        int middle = (low + high) / 2;
        if (cube_compare(figure->cells[middle], cell) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int figure_index(const TilingFigure *figure, int x, int y, int z)
{
    if (!in_range(x, y, z))
        return -1;
    Cube cell = cube_at(x, y, z);
    int index = cells_before(figure, cell);
    return index < figure->count && cube_compare(figure->cells[index], cell) == 0 ? index : -1;
}

bool figure_add(TilingFigure *figure, int x, int y, int z)
{
    if (figure_index(figure, x, y, z) >= 0)
        return true;
    if (!in_range(x, y, z) || figure->count == FIGURE_MAX_CELLS)
        return false;
    int index = cells_before(figure, cube_at(x, y, z));
    Cube *slot = &figure->cells[index];
    memmove(slot + 1, slot, (size_t)(figure->count++ - index) * sizeof *slot);
    *slot = cube_at(x, y, z);
    return true;
}

Cube figure_extent(const TilingFigure *figure)
{
    return cubes_extent(figure->cells, figure->count);
}

bool figure_is_solid(const TilingFigure *figure)
{
    return figure->count > 0 && figure->cells[0].z != figure->cells[figure->count - 1].z;
}
