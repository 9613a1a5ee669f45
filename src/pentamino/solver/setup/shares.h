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

typedef struct {
    /* No two shares may hold images of one solution. Otherwise a pivot may be one that only some
     * symmetries leave alone, which is enough for a total. */
    bool whole_classes;
    int rank; /* 0 takes the first pivot that looks best, 1 the next best, and so on */
} Splitting;

/* None if there is no pivot of that rank. Rank 0 always gives some. */
Shares shares_of(const Setup *setup, Splitting splitting);
void shares_free(Shares *shares);
