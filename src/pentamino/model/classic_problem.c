#include "pentamino/model/classic_problem.h"

#include "pentamino/game.h"

int pentomino_of(const PieceKind *kind)
{
    int shape = penta_shape_from_letter(kind->name[0]);
    if (shape < 0 || kind->name[1] || kind->shape.count != PENTA_CELLS)
        return -1;
    PentaForm form = penta_form(shape, 0);
    for (int i = 0; i < PENTA_CELLS; i++)
        if (cube_compare(kind->shape.cells[i], cube_at(form.cells[i].x, form.cells[i].y, 0)) != 0)
            return -1;
    return shape;
}

uint16_t pentominoes_of(const PieceSet *set)
{
    uint16_t shapes = 0;
    for (int i = 0; i < set->count; i++) {
        int shape = pentomino_of(&set->kinds[i]);
        if (shape < 0 || set->kinds[i].copies != 1)
            return 0;
        shapes |= (uint16_t)(1U << shape);
    }
    return shapes;
}

bool problem_is_classic(const TilingProblem *problem)
{
    Cube extent = figure_extent(&problem->figure);
    return extent.x <= PENTA_WIDTH && extent.y <= PENTA_HEIGHT && extent.z <= 1 &&
           problem->holes == 0 && !problem->one_sided && pentominoes_of(&problem->pieces) != 0;
}
