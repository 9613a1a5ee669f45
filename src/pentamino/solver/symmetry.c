#include "pentamino/solver/symmetry.h"

#include <string.h>

static Cell image_in(Box box, Cell cell, int transform)
{
    Cell image = transformed((Cell){cell.x - box.x, cell.y - box.y}, transform);
    return (Cell){box.x + image.x + (transform & 1 ? box.width - 1 : 0),
                  box.y + image.y + (transform & 2 ? box.height - 1 : 0)};
}

static bool is_symmetry(const PentaGame *game, Box box, int transform)
{
    if (transform & 4 && box.width != box.height)
        return false;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Cell cell = {x, y};
            Cell image = image_in(box, cell, transform);
            if (game->figure[y][x] && (!game->figure[image.y][image.x] ||
                                       penta_piece_at(game, cell) != penta_piece_at(game, image)))
                return false;
        }
    }
    return true;
}

void find_symmetries(const PentaGame *game, Puzzle *puzzle)
{
    Box box = penta_bounds(game, false);
    for (int transform = 0; transform < TRANSFORMS; transform++) {
        if (!is_symmetry(game, box, transform))
            continue;
        int symmetry = puzzle->symmetry_count++;
        puzzle->transforms[symmetry] = transform;
        for (int i = 0; i < puzzle->cell_count; i++)
            puzzle->images[symmetry][i] =
                (uint8_t)puzzle_index_at(puzzle, image_in(box, puzzle->cells[i], transform));
    }
}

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
