/* Which of the 63 forms fit at the first empty cell, as two table look-ups.
 *
 * A form whose first cell is there can reach only this window, numbered in reading order:
 *
 *               0  1  2  3  4
 *      5  6  7  8  9 10 11
 *        12 13 14 15 16
 *           17 18 19
 *              20
 */
#pragma once

#include "pentamino/solver/classic/puzzle.h"

enum { FORMS = 63, WINDOW_CELLS = 21, NEAR_CELLS = 11, FAR_CELLS = WINDOW_CELLS - 1 - NEAR_CELLS };

/* Bit i is form i. */
typedef uint64_t FormBits;

typedef struct {
    FormBits near[1 << NEAR_CELLS]; /* by which of window cells 1 to 11 are empty */
    FormBits far[1 << FAR_CELLS];   /* by the rest */
    uint64_t window_of[FORMS];
    FormBits other_shapes[FORMS];
    uint8_t shape_of[FORMS];
    FormBits of_shape[PENTA_PIECES];
} Fits;

extern const Cell WINDOW[WINDOW_CELLS];

void fits_build(Fits *fits);
FormBits fits_forms_of(const Fits *fits, unsigned shapes);
/* The form that `form` becomes when it is turned or reflected. */
int fits_transformed(const Fits *fits, int form, int transform);

/* Leaves out some forms that would wall in a cell. */
static inline FormBits fits_in(const Fits *fits, uint64_t window)
{
    return fits->near[window >> 1 & ((1 << NEAR_CELLS) - 1)] &
           fits->far[window >> (1 + NEAR_CELLS)];
}
