#include "pentamino/solver/classic/fits.h"

const Cell WINDOW[WINDOW_CELLS] = {
    {0, 0}, {1, 0},  {2, 0},  {3, 0}, {4, 0}, {-3, 1}, {-2, 1}, {-1, 1}, {0, 1}, {1, 1}, {2, 1},
    {3, 1}, {-2, 2}, {-1, 2}, {0, 2}, {1, 2}, {2, 2},  {-1, 3}, {0, 3},  {1, 3}, {0, 4},
};

static uint64_t window_of(const Cell cells[PENTA_CELLS])
{
    static const int BELOW_FIRST[PENTA_CELLS] = {0, 8, 14, 18, 20};
    Cell first = cells[0];
    for (int i = 1; i < PENTA_CELLS; i++) {
        if (cells[i].y < first.y || (cells[i].y == first.y && cells[i].x < first.x))
            first = cells[i];
    }
    uint64_t window = 0;
    for (int i = 0; i < PENTA_CELLS; i++)
        window |= bit(BELOW_FIRST[cells[i].y - first.y] + cells[i].x - first.x);
    return window;
}

/* Each entry is the one with its lowest filled cell emptied, less the forms that need that cell. */
static void fill_table(FormBits *table, int cells, const FormBits *needing)
{
    int all_empty = (1 << cells) - 1;
    table[all_empty] = bit(FORMS) - 1;
    for (int empty = all_empty - 1; empty >= 0; empty--) {
        int filled = lowest_bit(~(uint64_t)empty);
        table[empty] = table[empty | 1 << filled] & ~needing[filled];
    }
}

/* A cell of the first row has no neighbour above, so `near` sees all that could wall it in. */
static void drop_walling_forms(Fits *fits, const FormBits *needing)
{
    enum { TO_CELL_BELOW = 8, SEEN_WHOLE = 3 };
    for (int empty = 0; empty < 1 << NEAR_CELLS; empty++) {
        int window = empty << 1 | 1;
        for (int cell = 1; cell <= SEEN_WHOLE; cell++) {
            FormBits walling = window >> cell & 1 ? ~needing[cell] : 0;
            const int neighbours[] = {cell - 1, cell + 1, cell + TO_CELL_BELOW};
            for (int i = 0; i < 3; i++)
                walling &= window >> neighbours[i] & 1 ? needing[neighbours[i]] : ~(FormBits)0;
            fits->near[empty] &= ~walling;
        }
    }
}

void fits_build(Fits *fits)
{
    FormBits needing[WINDOW_CELLS] = {0};
    int form = 0;
    for (int shape = 0; shape < PENTA_PIECES; shape++) {
        int positions = penta_position_count(shape);
        fits->of_shape[shape] = (bit(positions) - 1) << form;
        for (int position = 0; position < positions; position++, form++) {
            fits->shape_of[form] = (uint8_t)shape;
            fits->other_shapes[form] = ~fits->of_shape[shape];
            fits->window_of[form] = window_of(penta_form(shape, position).cells);
            for (uint64_t cells = fits->window_of[form]; cells; cells &= cells - 1)
                needing[lowest_bit(cells)] |= bit(form);
        }
    }
    fill_table(fits->near, NEAR_CELLS, needing + 1);
    fill_table(fits->far, FAR_CELLS, needing + 1 + NEAR_CELLS);
    drop_walling_forms(fits, needing);
}

FormBits fits_forms_of(const Fits *fits, unsigned shapes)
{
    FormBits forms = 0;
    for (; shapes; shapes &= shapes - 1)
        forms |= fits->of_shape[lowest_bit(shapes)];
    return forms;
}

int fits_transformed(const Fits *fits, int form, int transform)
{
    Cell cells[PENTA_CELLS];
    uint64_t window = fits->window_of[form];
    for (int i = 0; i < PENTA_CELLS; i++, window &= window - 1)
        cells[i] = cell_transformed(WINDOW[lowest_bit(window)], transform);
    window = window_of(cells);
    FormBits forms = ~fits->other_shapes[form];
    while (fits->window_of[lowest_bit(forms)] != window)
        forms &= forms - 1;
    return lowest_bit(forms);
}
