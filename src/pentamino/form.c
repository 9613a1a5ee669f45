#include "pentamino/form.h"

#include <limits.h>

#include "base/grid.h"

bool penta_form_has(const PentaForm *form, int x, int y)
{
    for (int i = 0; i < PENTA_CELLS; i++)
        if (cell_equal(form->cells[i], (Cell){x, y}))
            return true;
    return false;
}

Cell penta_form_middle(const PentaForm *form)
{
    Cell middle = form->cells[0];
    int least = INT_MAX;
    for (int i = 0; i < PENTA_CELLS; i++) {
        int spread = 0;
        for (int other = 0; other < PENTA_CELLS; other++) {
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
