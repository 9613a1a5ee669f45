#include "pentamino/solution_filter.h"

static bool is_on_border(const TilingFigure *figure, Cube cell, int sides)
{
    for (int side = 0; side < sides; side++) {
        Cube next = cube_beside(cell, side);
        if (figure_index(figure, next.x, next.y, next.z) < 0)
            return true;
    }
    return false;
}

static bool all_on_border(const TilingFigure *figure, const Placements *solution)
{
    int sides = figure_is_solid(figure) ? CUBE_SIDES : CUBE_FLAT_SIDES;
    bool seen[FIGURE_MAX_CELLS + 1] = {true};
    int found = 0;
    for (int i = 0; i < figure->count; i++) {
        if (!seen[solution->cover[i]] && is_on_border(figure, figure->cells[i], sides)) {
            seen[solution->cover[i]] = true;
            found++;
        }
    }
    return found == solution->count;
}

static bool are_different_pieces(const TilingFigure *figure, const Placements *solution,
                                 const Cube square[4])
{
    int pieces[4];
    for (int i = 0; i < 4; i++) {
        pieces[i] = placement_at(figure, solution, square[i]);
        if (pieces[i] < 0)
            return false;
        for (int earlier = 0; earlier < i; earlier++)
            if (pieces[earlier] == pieces[i])
                return false;
    }
    return true;
}

static bool has_crossroads(const TilingFigure *figure, const Placements *solution)
{
    int planes = figure_is_solid(figure) ? 3 : 1;
    for (int i = 0; i < figure->count; i++) {
        for (int plane = 0; plane < planes; plane++) {
            Cube cell = figure->cells[i];
            Cube along = cube_beside(cell, 2 * plane);
            int across = (2 * plane + 2) % CUBE_SIDES;
            Cube square[] = {cell, along, cube_beside(cell, across), cube_beside(along, across)};
            if (are_different_pieces(figure, solution, square))
                return true;
        }
    }
    return false;
}

bool solution_filter_keeps(SolutionFilter filter, const TilingFigure *figure,
                           const Placements *solution)
{
    return (!filter.border || all_on_border(figure, solution)) &&
           (!filter.no_crossroads || !has_crossroads(figure, solution));
}
