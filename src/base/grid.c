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

static uint8_t *cell_in(CellGrid grid, Cell cell)
{
    return &grid.cells[cell.y * grid.stride + cell.x];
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
        const Cell sides[] = {
            {at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
        for (int i = 0; i < 4; i++) {
            if (box_contains(grid.box, sides[i]) && *cell_in(grid, sides[i]) == old) {
                *cell_in(grid, sides[i]) = value;
                waiting[count++] = sides[i];
            }
        }
    }
    free(waiting);
}
