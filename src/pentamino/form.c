#include "pentamino/form.h"

#include <limits.h>
#include <string.h>

#include "base/grid.h"

int penta_motion_transform(PentaMotion motion)
{
    static const int OF_MOTION[] = {
        [PENTA_TURN_RIGHT] = TRANSFORM_SWAP | TRANSFORM_FLIP_X,
        [PENTA_TURN_LEFT] = TRANSFORM_SWAP | TRANSFORM_FLIP_Y,
        [PENTA_FLIP_SIDEWAYS] = TRANSFORM_FLIP_X,
        [PENTA_FLIP_UPSIDE_DOWN] = TRANSFORM_FLIP_Y,
    };
    return OF_MOTION[motion];
}

bool penta_motion_flips(PentaMotion motion)
{
    return motion == PENTA_FLIP_SIDEWAYS || motion == PENTA_FLIP_UPSIDE_DOWN;
}

static bool comes_before(Cell a, Cell b)
{
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

Cell penta_corner_of(const Cell *cells, int count)
{
    Cell corner = cells[0];
    for (int i = 1; i < count; i++)
        corner = (Cell){min_int(corner.x, cells[i].x), min_int(corner.y, cells[i].y)};
    return corner;
}

PentaForm penta_form_of(const Cell *cells, int count)
{
    Cell corner = penta_corner_of(cells, count);
    PentaForm form = {.count = count};
    for (int i = 0; i < count; i++) {
        Cell cell = {cells[i].x - corner.x, cells[i].y - corner.y};
        int slot = i;
        for (; slot > 0 && comes_before(cell, form.cells[slot - 1]); slot--)
            form.cells[slot] = form.cells[slot - 1];
        form.cells[slot] = cell;
        form.width = max_int(form.width, cell.x + 1);
        form.height = max_int(form.height, cell.y + 1);
    }
    return form;
}

PentaForm penta_form_moved(const PentaForm *form, PentaMotion motion)
{
    Cell cells[PENTA_MAX_CELLS] = {0};
    for (int i = 0; i < form->count; i++)
        cells[i] = cell_transformed(form->cells[i], penta_motion_transform(motion));
    return penta_form_of(cells, form->count);
}

PentaForm penta_form_in_position(const Cell *cells, int count, int turns, int position)
{
    Cell moved[PENTA_MAX_CELLS] = {0};
    for (int i = 0; i < count; i++) {
        moved[i] = cell_transformed(cells[i], position >= turns ? TRANSFORM_FLIP_X : 0);
        for (int turn = position % turns; turn > 0; turn--)
            moved[i] = cell_transformed(moved[i], penta_motion_transform(PENTA_TURN_RIGHT));
    }
    return penta_form_of(moved, count);
}

bool penta_forms_equal(const PentaForm *a, const PentaForm *b)
{
    return a->count == b->count && memcmp(a->cells, b->cells, (size_t)a->count * sizeof(Cell)) == 0;
}

bool penta_form_has(const PentaForm *form, int x, int y)
{
    for (int i = 0; i < form->count; i++)
        if (cell_equal(form->cells[i], (Cell){x, y}))
            return true;
    return false;
}

Cell penta_form_middle(const PentaForm *form)
{
    Cell middle = form->cells[0];
    int least = INT_MAX;
    for (int i = 0; i < form->count; i++) {
        int spread = 0;
        for (int other = 0; other < form->count; other++) {
            int x = form->cells[i].x - form->cells[other].x;
            int y = form->cells[i].y - form->cells[other].y;
            spread += x * x + y * y;
        }
        if (spread < least) {
            least = spread;
            middle = form->cells[i];
        }
    }
    return middle;
}

Cell penta_cell_after(Cell cell, int width, int height, PentaMotion motion)
{
    return box_image_of((Box){0, 0, width, height}, cell, penta_motion_transform(motion));
}
