#include "pentamino/shapes.h"

#include <string.h>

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

static bool comes_before(Cell a, Cell b)
{
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static Cell corner_of(const Cell cells[PENTA_CELLS])
{
    Cell corner = cells[0];
    for (int i = 1; i < PENTA_CELLS; i++)
        corner = (Cell){min_int(corner.x, cells[i].x), min_int(corner.y, cells[i].y)};
    return corner;
}

static PentaForm form_of(const Cell cells[PENTA_CELLS])
{
    Cell corner = corner_of(cells);
    PentaForm form = {0};
    for (int i = 0; i < PENTA_CELLS; i++) {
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

static Cell move_cell(Cell cell, PentaMotion motion)
{
    return cell_transformed(cell, penta_motion_transform(motion));
}

/* -1 if the shape never looks like this. */
static int position_of(int shape, const PentaForm *wanted)
{
    for (int position = 0; position < penta_position_count(shape); position++) {
        PentaForm form = penta_form(shape, position);
        if (memcmp(form.cells, wanted->cells, sizeof form.cells) == 0)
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
    const Shape *tray = &SHAPES[shape];
    bool flipped = position >= tray->turns;
    int turns = position % tray->turns;
    Cell cells[PENTA_CELLS];
    for (int i = 0; i < PENTA_CELLS; i++) {
        cells[i] = flipped ? move_cell(tray->cells[i], PENTA_FLIP_SIDEWAYS) : tray->cells[i];
        for (int turn = 0; turn < turns; turn++)
            cells[i] = move_cell(cells[i], PENTA_TURN_RIGHT);
    }
    return form_of(cells);
}

int penta_position_after(int shape, int position, PentaMotion motion)
{
    PentaForm form = penta_form(shape, position);
    for (int i = 0; i < PENTA_CELLS; i++)
        form.cells[i] = move_cell(form.cells[i], motion);
    form = form_of(form.cells);
    return position_of(shape, &form);
}

bool penta_recognise(const Cell cells[PENTA_CELLS], int *shape, int *position, Cell *corner)
{
    PentaForm form = form_of(cells);
    for (int candidate = 0; candidate < PENTA_PIECES; candidate++) {
        int found = position_of(candidate, &form);
        if (found >= 0) {
            *shape = candidate;
            *position = found;
            *corner = corner_of(cells);
            return true;
        }
    }
    return false;
}
