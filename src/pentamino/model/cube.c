#include "pentamino/model/cube.h"

#include "base/bits.h"
#include "base/cell.h"

/* motion / 8 picks the order of the axes, of which the odd ones reflect. Each of the low three bits
 * then reverses an axis. */
static const uint8_t AXES[6][3] = {{0, 1, 2}, {1, 0, 2}, {1, 2, 0},
                                   {2, 1, 0}, {2, 0, 1}, {0, 2, 1}};

Cube cube_moved(Cube cube, int motion)
{
    const int8_t along[3] = {cube.x, cube.y, cube.z};
    const uint8_t *axes = AXES[motion / 8];
    return cube_at(motion & 1 ? -along[axes[0]] : along[axes[0]],
                   motion & 2 ? -along[axes[1]] : along[axes[1]],
                   motion & 4 ? -along[axes[2]] : along[axes[2]]);
}

bool motion_reflects(int motion)
{
    return count_bits((uint64_t)motion & 15) % 2 != 0;
}

bool motion_is_flat(int motion)
{
    return motion < 16 && !(motion & 4);
}

Cube cubes_corner(const Cube *cubes, int count)
{
    Cube corner = cubes[0];
    for (int i = 1; i < count; i++)
        corner = cube_at(min_int(corner.x, cubes[i].x), min_int(corner.y, cubes[i].y),
                         min_int(corner.z, cubes[i].z));
    return corner;
}

Cube cubes_extent(const Cube *cubes, int count)
{
    Cube extent = {0};
    for (int i = 0; i < count; i++)
        extent = cube_at(max_int(extent.x, cubes[i].x + 1), max_int(extent.y, cubes[i].y + 1),
                         max_int(extent.z, cubes[i].z + 1));
    return extent;
}
