/* The inner search for eight nodes at once, with AVX-512. It only counts, and only on a figure
 * whose box has at most 64 cells: the box is then one word, and a shift moves any cell to its
 * neighbour. */
#pragma once

#include "pentamino/solver/classic/search.h"

enum { LANE_LOOKUPS = 6 };

typedef struct {
    int width;
    uint8_t place[PUZZLE_MAX_CELLS]; /* in the box, of each of the sweep's cells */
    uint64_t has_right;
    uint64_t cells_of_form[64]; /* from its first cell */
    uint8_t shape_of_form[64];
    FormBits other_shapes[16];
    uint8_t column_of_place[64];
    FormBits inside_at_column[16];
    /* The forms that fit, by the four bits of the box at each of these distances. */
    int distances[LANE_LOOKUPS];
    FormBits fitting[LANE_LOOKUPS][16];
    FormBits without_last; /* the forms that do not need the window's last cell */
} Lanes;

#ifdef __x86_64__
/* False if the figure's box does not suit. */
bool lanes_build(Lanes *lanes, const Puzzle *puzzle, const Fits *fits, const Sweep *sweep);
/* The tilings below a node of that sweep. */
int64_t lanes_count(const Lanes *lanes, Node root);
#endif
