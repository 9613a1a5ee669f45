#include "base/grid.h"

#include <stdlib.h>

#include "base/memory.h"

Box box_between(Cell corner, Cell opposite)
{
    return (Box){min_int(corner.x, opposite.x), min_int(corner.y, opposite.y),
                 abs(corner.x - opposite.x) + 1, abs(corner.y - opposite.y) + 1};
}

bool box_contains(Box box, Cell cell)
{
    return cell.x >= box.x && cell.x < box.x + box.width && cell.y >= box.y &&
           cell.y < box.y + box.height;
}

Box box_moved(Box box, int right, int down, Box room)
{
    box.x = clamp_int(box.x + right, room.x, room.x + room.width - box.width);
    box.y = clamp_int(box.y + down, room.y, room.y + room.height - box.height);
    return box;
}

Box box_grown(Box box, int columns, int rows)
{
    return (Box){box.x - columns, box.y - rows, box.width + 2 * columns, box.height + 2 * rows};
}

Box box_centred(Box area, int width, int height)
{
    return (Box){area.x + max_int(0, area.width - width) / 2,
                 area.y + max_int(0, area.height - height) / 2, width, height};
}

Box box_transformed(Box box, int transform)
{
    return transform & TRANSFORM_SWAP ? (Box){box.x, box.y, box.height, box.width} : box;
}

Cell box_image_of(Box box, Cell cell, int transform)
{
    Box to = box_transformed(box, transform);
    Cell image = cell_transformed((Cell){cell.x - box.x, cell.y - box.y}, transform);
    return (Cell){to.x + image.x + (transform & TRANSFORM_FLIP_X ? to.width - 1 : 0),
                  to.y + image.y + (transform & TRANSFORM_FLIP_Y ? to.height - 1 : 0)};
}

static uint8_t *cell_in(CellGrid grid, Cell cell)
{
    return &grid.cells[cell.y * grid.stride + cell.x];
}

Cell line_next(Cell from, Cell to, Cell at)
{
    int across = abs(to.x - from.x);
    int down = abs(to.y - from.y);
    if ((2 * abs(at.x - from.x) + 1) * down < (2 * abs(at.y - from.y) + 1) * across)
        return cell_beside(at, to.x < from.x ? SIDE_LEFT : SIDE_RIGHT);
    return cell_beside(at, to.y < from.y ? SIDE_ABOVE : SIDE_BELOW);
}

void grid_fill_box(CellGrid grid, Box box, uint8_t value)
{
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            *cell_in(grid, (Cell){x, y}) = value;
}

void grid_flood(CellGrid grid, Cell cell, uint8_t value)
{
    uint8_t old = *cell_in(grid, cell);
    if (old == value)
        return;
    Cell *waiting = allocate((size_t)grid.box.width * (size_t)grid.box.height, sizeof *waiting);
    waiting[0] = cell;
    *cell_in(grid, cell) = value;
    for (int count = 1; count > 0;) {
        Cell at = waiting[--count];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Cell next = cell_beside(at, side);
            if (box_contains(grid.box, next) && *cell_in(grid, next) == old) {
                *cell_in(grid, next) = value;
                waiting[count++] = next;
            }
        }
    }
    free(waiting);
}
