/* Uses symmetry to search less.
 *
 * A pivot is an item that the symmetries leave alone: a piece with one copy, or a cell in the
 * middle. Its options fall into classes of images, and one option of each class is enough. Those
 * that some symmetry leaves in place go into shares of their own, to be split again. */
#pragma once

#include "pentamino/solver/setup/setup.h"

typedef struct {
    Cover cover;
    int weight;           /* how many solutions of the whole each of its own stands for */
    SymmetrySet unbroken; /* those that carry its solutions to its own */
} Share;

typedef struct {
    Share *items; /* those with no symmetry left come first */
    int count;
    size_t capacity;
} Shares;

/* With `whole_classes`, no two shares hold images of one solution. Without it, a pivot may be one
 * that only some symmetries leave alone, which is enough for a total. */
Shares shares_of(const Setup *setup, bool whole_classes);
void shares_free(Shares *shares);
