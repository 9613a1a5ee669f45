#include "pentamino/model/problem.h"

Turning problem_turning(const TilingProblem *problem)
{
    if (figure_is_solid(&problem->figure))
        return TURN_IN_SPACE;
    return problem->one_sided ? TURN_FLAT : TURN_AND_FLIP;
}

static int copies_placed(const Placements *placed, int kind)
{
    int copies = 0;
    for (int i = 0; i < placed->count; i++)
        copies += placed->kind[i] == kind;
    return copies;
}

Placing problem_place(TilingProblem *problem, int kind, const Cube *cells, int count)
{
    const PieceKind *piece = &problem->pieces.kinds[kind];
    Placements *placed = &problem->placed;
    if (count != piece->shape.count)
        return PLACING_WRONG_SHAPE;
    int indexes[POLYFORM_MAX_CELLS];
    for (int i = 0; i < count; i++) {
        indexes[i] = figure_index(&problem->figure, cells[i].x, cells[i].y, cells[i].z);
        if (indexes[i] < 0)
            return PLACING_OFF_FIGURE;
        if (placed->cover[indexes[i]])
            return PLACING_OVERLAPS;
    }
    Polyform shape = polyform_of(cells, count);
    if (!polyforms_alike(&piece->shape, &shape, problem_turning(problem)))
        return PLACING_WRONG_SHAPE;
    if (copies_placed(placed, kind) >= piece->copies)
        return PLACING_NO_COPY_LEFT;
    placed->kind[placed->count++] = (uint8_t)kind;
    for (int i = 0; i < count; i++)
        placed->cover[indexes[i]] = (uint16_t)placed->count;
    return PLACING_DONE;
}

int placement_cells(const TilingFigure *figure, const Placements *placements, int placement,
                    Cube cells[POLYFORM_MAX_CELLS])
{
    int count = 0;
    for (int i = 0; i < figure->count; i++)
        if (placements->cover[i] == placement + 1)
            cells[count++] = figure->cells[i];
    return count;
}

int placement_at(const TilingFigure *figure, const Placements *placements, Cube cell)
{
    int index = figure_index(figure, cell.x, cell.y, cell.z);
    return index < 0 ? -1 : placements->cover[index] - 1;
}

int placements_cells_left(const TilingProblem *problem, const Placements *placements)
{
    int left = problem->figure.count - problem->holes;
    for (int i = 0; i < placements->count; i++)
        left -= problem->pieces.kinds[placements->kind[i]].shape.count;
    return left;
}
