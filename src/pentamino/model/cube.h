/* A cell in space, and the 48 ways to turn and reflect space. A flat figure has z = 0. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* x runs along a row, y down the rows and z through the layers. */
typedef struct {
    int8_t x, y, z;
} Cube;

/* A motion is a number below MOTIONS, and 0 changes nothing. */
enum { MOTIONS = 48, MOTION_MIRROR = 1 /* swaps left and right */ };

static inline Cube cube_at(int x, int y, int z)
{
    return (Cube){(int8_t)x, (int8_t)y, (int8_t)z};
}

enum { CUBE_SIDES = 6, CUBE_FLAT_SIDES = 4 };

/* The flat sides come first. */
static inline Cube cube_beside(Cube cube, int side)
{
    int step = side % 2 ? 1 : -1;
    return cube_at(cube.x + step * (side / 2 == 0), cube.y + step * (side / 2 == 1),
                   cube.z + step * (side / 2 == 2));
}

static inline bool cubes_touch(Cube a, Cube b)
{
    return abs(a.x - b.x) + abs(a.y - b.y) + abs(a.z - b.z) == 1;
}

/* Reading order: by layer, then row, then column. Negative if `a` is first, 0 if they are one. */
static inline int cube_compare(Cube a, Cube b)
{
    return a.z != b.z ? a.z - b.z : a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* About 0,0,0. */
Cube cube_moved(Cube cube, int motion);
bool motion_reflects(int motion);
/* Whether it leaves z alone: true of the four turns and four reflections of a flat figure. */
bool motion_is_flat(int motion);
/* The least x, y and z of one or more cubes. */
Cube cubes_corner(const Cube *cubes, int count);
/* One more than their greatest x, y and z, none of which is negative. */
Cube cubes_extent(const Cube *cubes, int count);
