#include "pentamino/model/polyform.h"

#include <string.h>

Polyform polyform_of(const Cube *cells, int count)
{
    Cube corner = cubes_corner(cells, count);
    Polyform shape = {(uint8_t)count};
    for (int i = 0; i < count; i++) {
        Cube cell = cube_at(cells[i].x - corner.x, cells[i].y - corner.y, cells[i].z - corner.z);
        int slot = i;
        for (; slot > 0 && cube_compare(cell, shape.cells[slot - 1]) < 0; slot--)
            shape.cells[slot] = shape.cells[slot - 1];
        shape.cells[slot] = cell;
    }
    return shape;
}

Polyform polyform_drawn(const char *drawing)
{
    Cube cells[POLYFORM_MAX_CELLS] = {0};
    int count = 0;
    for (Cube at = {0}; *drawing; drawing++) {
        if (*drawing == '#')
            cells[count++] = at;
        at = *drawing == '|'   ? cube_at(0, 0, at.z + 1)
             : *drawing == '/' ? cube_at(0, at.y + 1, at.z)
                               : cube_at(at.x + 1, at.y, at.z);
    }
    return polyform_of(cells, count);
}

Polyform polyform_moved(const Polyform *shape, int motion)
{
    Cube cells[POLYFORM_MAX_CELLS] = {0};
    for (int i = 0; i < shape->count; i++)
        cells[i] = cube_moved(shape->cells[i], motion);
    return polyform_of(cells, shape->count);
}

Cube polyform_size(const Polyform *shape)
{
    return cubes_extent(shape->cells, shape->count);
}

bool polyforms_equal(const Polyform *a, const Polyform *b)
{
    return a->count == b->count && memcmp(a->cells, b->cells, a->count * sizeof(Cube)) == 0;
}

static bool is_among(const Polyform *shape, const Polyform *others, int count)
{
    for (int i = 0; i < count; i++)
        if (polyforms_equal(shape, &others[i]))
            return true;
    return false;
}

static bool lay_flat(const Polyform *shape, Polyform *flat)
{
    for (int motion = 0; motion < MOTIONS; motion += 16) {
        *flat = polyform_moved(shape, motion);
        if (polyform_size(flat).z == 1)
            return true;
    }
    return false;
}

int polyform_orientations(const Polyform *shape, Turning turning,
                          Polyform orientations[POLYFORM_MAX_ORIENTATIONS])
{
    Polyform first = *shape;
    if (turning != TURN_IN_SPACE && !lay_flat(shape, &first))
        return 0;
    int count = 0;
    for (int motion = 0; motion < MOTIONS; motion++) {
        if ((turning != TURN_IN_SPACE && !motion_is_flat(motion)) ||
            (turning != TURN_AND_FLIP && motion_reflects(motion)))
            continue;
        Polyform moved = polyform_moved(&first, motion);
        if (!is_among(&moved, orientations, count))
            orientations[count++] = moved;
    }
    return count;
}

bool polyforms_alike(const Polyform *a, const Polyform *b, Turning turning)
{
    if (a->count != b->count)
        return false;
    Polyform orientations[POLYFORM_MAX_ORIENTATIONS];
    Polyform laid = *b;
    if (turning != TURN_IN_SPACE && !lay_flat(b, &laid)) {
        laid = *b;
        turning = TURN_IN_SPACE;
    }
    return is_among(&laid, orientations, polyform_orientations(a, turning, orientations));
}
