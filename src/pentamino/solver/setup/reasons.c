#include "pentamino/solver/setup/reasons.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { NO_CHOICE = -2 * FIGURE_MAX_CELLS };

/* For each area up to the free cells, the greatest imbalance of a choice of pieces with that area,
 * or a negative number if there is none. The caller frees it. */
static int *choices_by_area(const Supply *supply)
{
    int *best = allocate((size_t)supply->free_cells + 1, sizeof *best);
    for (int area = 1; area <= supply->free_cells; area++)
        best[area] = NO_CHOICE;
    for (const SupplyKind *kind = supply->kinds; kind < supply->kinds + supply->count; kind++) {
        int imbalance = shape_imbalance(&kind->shape);
        /* Lots of 1, 2, 4 and so on make up any number of copies. */
        for (int left = kind->piece < 0 ? 0 : kind->copies, lot = 1; left > 0; lot *= 2) {
            lot = min_int(lot, left);
            left -= lot;
            int size = lot * kind->shape.count;
            for (int area = supply->free_cells; area >= size; area--)
                best[area] = max_int(best[area], best[area - size] + lot * imbalance);
        }
    }
    return best;
}

PentaObstacle area_obstacle(const TilingProblem *problem, const Supply *supply)
{
    int to_cover = supply->free_cells - supply->holes;
    if (problem->figure.count == 0)
        return (PentaObstacle){PENTA_NO_FIGURE};
    if (to_cover < 0)
        return (PentaObstacle){PENTA_TOO_MANY_HOLES, supply->free_cells};
    if (to_cover > supply->area)
        return (PentaObstacle){PENTA_TOO_LITTLE_AREA, to_cover, .other = supply->area,
                               .holes = supply->free_cells - supply->area};
    int *best = choices_by_area(supply);
    bool possible = best[to_cover] >= 0;
    free(best);
    return possible ? (PentaObstacle){0} : (PentaObstacle){PENTA_NO_SUCH_AREA, to_cover};
}

/* Whether laying every piece, each either way round, can make up that imbalance. */
static bool all_pieces_can_make(const Supply *supply, int imbalance)
{
    bool *can_add = allocate((size_t)supply->free_cells + 1, sizeof *can_add);
    can_add[0] = true;
    int sum = 0;
    for (const SupplyKind *kind = supply->kinds; kind < supply->kinds + supply->count; kind++) {
        int own = shape_imbalance(&kind->shape);
        for (int copy = 0; own > 0 && copy < kind->copies; copy++, sum += own)
            for (int part = sum; part >= 0; part--)
                can_add[part + own] |= can_add[part];
    }
    bool can = imbalance <= sum && can_add[(sum + imbalance) / 2];
    free(can_add);
    return can;
}

PentaObstacle colour_obstacle(const TilingProblem *problem, const Supply *supply)
{
    int imbalance = 0;
    for (int i = 0; i < problem->figure.count; i++)
        imbalance += problem->placed.cover[i] ? 0 : chessboard_colour(problem->figure.cells[i]);
    imbalance = abs(imbalance);
    int *best = choices_by_area(supply);
    bool possible = imbalance <= best[supply->free_cells - supply->holes] + supply->holes &&
                    (!supply->exact || all_pieces_can_make(supply, imbalance));
    free(best);
    int dark = (supply->free_cells + imbalance) / 2;
    return possible ? (PentaObstacle){0}
                    : (PentaObstacle){PENTA_WRONG_COLOURS, dark, .other = dark - imbalance};
}

static PentaObstacle at_cell(const Setup *setup, PentaObstacleKind kind, int number, int index)
{
    Cube cell = setup->problem->figure.cells[index];
    int layer = setup->supply.turning == TURN_IN_SPACE ? cell.z + 1 : 0;
    return (PentaObstacle){kind, number, .cell = {cell.x, cell.y}, .layer = layer};
}

/* Marks the region as seen. Returns its size, and its first cell in the figure. */
static int flood(const Site *site, int start, bool *seen, int16_t *queue, int *first)
{
    int size = 1;
    queue[0] = (int16_t)start;
    seen[start] = true;
    *first = site->in_figure[start];
    for (int next = 0; next < size; next++) {
        *first = min_int(*first, site->in_figure[queue[next]]);
        for (int side = 0; side < CUBE_SIDES; side++) {
            int16_t cell = site->neighbours[queue[next] * CUBE_SIDES + side];
            if (cell != NO_CELL && !seen[cell]) {
                seen[cell] = true;
                queue[size++] = cell;
            }
        }
    }
    return size;
}

static PentaObstacle region_obstacle(const Setup *setup)
{
    const Site *site = &setup->site;
    int *best = choices_by_area(&setup->supply);
    bool *seen = allocate((size_t)site->count, sizeof *seen);
    int16_t *queue = allocate((size_t)site->count, sizeof *queue);
    PentaObstacle obstacle = {0};
    int earliest = FIGURE_MAX_CELLS;
    for (int cell = 0; cell < site->count; cell++) {
        if (seen[cell])
            continue;
        int first;
        int size = flood(site, cell, seen, queue, &first);
        int covered = size;
        while (best[covered] < 0)
            covered--;
        if (size - covered > setup->supply.holes && first < earliest) {
            earliest = first;
            obstacle = at_cell(setup, PENTA_REGION_OF_NO_SUCH_AREA, size, first);
        }
    }
    free(best);
    free(seen);
    free(queue);
    return obstacle;
}

PentaObstacle shape_obstacle(const Setup *setup)
{
    const Cover *cover = &setup->cover;
    PentaObstacle obstacle = setup->supply.connected ? region_obstacle(setup) : (PentaObstacle){0};
    bool *reached = allocate(FIGURE_MAX_CELLS, sizeof *reached);
    bool fits[SUPPLY_MAX_KINDS] = {0};
    for (size_t i = 0; i < cover->cells_used; i++)
        reached[setup->site.in_figure[cover->cells[i]]] = true;
    for (int i = 0; i < cover->option_count; i++)
        fits[cover->options[i].kind] = true;
    for (int i = 0; i < setup->problem->figure.count && !obstacle.kind; i++)
        if (!reached[i] && !setup->problem->placed.cover[i])
            obstacle = at_cell(setup, PENTA_CELL_OUT_OF_REACH, 0, i);
    free(reached);
    for (int i = 0; i < cover->kind_count && !obstacle.kind && setup->supply.exact; i++) {
        const SupplyKind *kind = &setup->supply.kinds[i];
        if (kind->copies > 0 && !fits[i]) {
            obstacle.kind = PENTA_PIECE_FITS_NOWHERE;
            memcpy(obstacle.name, setup->problem->pieces.kinds[kind->piece].name, PIECE_NAME_SIZE);
        }
    }
    return obstacle;
}
