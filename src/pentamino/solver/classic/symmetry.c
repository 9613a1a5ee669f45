#include "pentamino/solver/classic/symmetry.h"

#include <string.h>

Symmetries all_symmetries(const Puzzle *puzzle)
{
    return (1U << puzzle->symmetry_count) - 1;
}

/* Compares the lists part by part, so that the first difference decides. */
static Symmetries stabiliser(const Puzzle *puzzle, Symmetries group, const CellBits *parts,
                             int count)
{
    for (int i = 0; i < count && group != 1; i++) {
        for (Symmetries left = group & ~1U; left; left &= left - 1) {
            int symmetry = lowest_bit(left);
            CellBits image = renumbered(parts[i], puzzle->images[symmetry]);
            if (image < parts[i])
                return 0;
            if (image > parts[i])
                group &= ~(1U << symmetry);
        }
    }
    return group;
}

Symmetries stabiliser_of_lowest(const Puzzle *puzzle, Symmetries group, CellBits cells)
{
    return stabiliser(puzzle, group, &cells, 1);
}

Symmetries stabiliser_of_lowest_tiling(const Puzzle *puzzle, Symmetries group, const Tiling *tiling)
{
    return stabiliser(puzzle, group, tiling->of_shape, PENTA_PIECES);
}

int tiling_images(const Puzzle *puzzle, const Tiling *tiling, Tiling images[TRANSFORMS])
{
    int count = 0;
    for (int symmetry = 0; symmetry < puzzle->symmetry_count; symmetry++) {
        for (int shape = 0; shape < PENTA_PIECES; shape++)
            images[count].of_shape[shape] =
                renumbered(tiling->of_shape[shape], puzzle->images[symmetry]);
        int same = 0;
        while (memcmp(&images[same], &images[count], sizeof *images) != 0)
            same++;
        count += same == count;
    }
    return count;
}
