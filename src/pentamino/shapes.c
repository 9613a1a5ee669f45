#include "pentamino/shapes.h"

/* Symmetry makes some turns, or the other side, look like an earlier position. What is left is
 * numbered `side * turns + turn`. */
typedef struct {
    Cell cells[PENTA_CELLS]; /* as it lies in the tray: no taller than wide */
    int turns;
    int sides;
} Shape;

static const Shape SHAPES[PENTA_PIECES] = {
    {{{1, 0}, {2, 0}, {0, 1}, {1, 1}, {1, 2}}, 4, 2}, /* F */
    {{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}, 2, 1}, /* I */
    {{{3, 0}, {0, 1}, {1, 1}, {2, 1}, {3, 1}}, 4, 2}, /* L */
    {{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {3, 1}}, 4, 2}, /* N */
    {{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 1}}, 4, 2}, /* P */
    {{{0, 0}, {1, 0}, {2, 0}, {1, 1}, {1, 2}}, 4, 1}, /* T */
    {{{0, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}}, 4, 1}, /* U */
    {{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}}, 4, 1}, /* V */
    {{{0, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 2}}, 4, 1}, /* W */
    {{{1, 0}, {0, 1}, {1, 1}, {2, 1}, {1, 2}}, 1, 1}, /* X */
    {{{2, 0}, {0, 1}, {1, 1}, {2, 1}, {3, 1}}, 4, 2}, /* Y */
    {{{0, 0}, {1, 0}, {1, 1}, {1, 2}, {2, 2}}, 2, 2}, /* Z */
};

/* -1 if the shape never looks like this. */
static int position_of(int shape, const PentaForm *wanted)
{
    for (int position = 0; position < penta_position_count(shape); position++) {
        PentaForm form = penta_form(shape, position);
        if (penta_forms_equal(&form, wanted))
            return position;
    }
    return -1;
}

int penta_shape_from_letter(int32_t letter)
{
    int32_t capital = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
    for (int shape = 0; shape < PENTA_PIECES; shape++)
        if (PENTA_LETTERS[shape] == capital)
            return shape;
    return -1;
}

int penta_position_count(int shape)
{
    return SHAPES[shape].turns * SHAPES[shape].sides;
}

PentaForm penta_form(int shape, int position)
{
    return penta_form_in_position(SHAPES[shape].cells, PENTA_CELLS, SHAPES[shape].turns, position);
}

int penta_position_after(int shape, int position, PentaMotion motion)
{
    PentaForm form = penta_form(shape, position);
    form = penta_form_moved(&form, motion);
    return position_of(shape, &form);
}

bool penta_recognise(const Cell cells[PENTA_CELLS], int *shape, int *position, Cell *corner)
{
    PentaForm form = penta_form_of(cells, PENTA_CELLS);
    for (int candidate = 0; candidate < PENTA_PIECES; candidate++) {
        int found = position_of(candidate, &form);
        if (found >= 0) {
            *shape = candidate;
            *position = found;
            *corner = penta_corner_of(cells, PENTA_CELLS);
            return true;
        }
    }
    return false;
}
