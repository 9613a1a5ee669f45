#include "base/grid.h"

#include <stdlib.h>

#include "base/memory.h"

Area area_between(Cell corner, Cell opposite)
{
    return (Area){min_int(corner.x, opposite.x), min_int(corner.y, opposite.y),
                  abs(corner.x - opposite.x) + 1, abs(corner.y - opposite.y) + 1};
}

bool area_contains(Area area, Cell cell)
{
    return cell.x >= area.x && cell.x < area.x + area.width && cell.y >= area.y &&
           cell.y < area.y + area.height;
}

Area area_moved(Area area, int right, int down, Area room)
{
    area.x = clamp_int(area.x + right, room.x, room.x + room.width - area.width);
    area.y = clamp_int(area.y + down, room.y, room.y + room.height - area.height);
    return area;
}

static uint8_t *cell_in(CellGrid grid, Cell cell)
{
    return &grid.cells[cell.y * grid.stride + cell.x];
}

void grid_fill_area(CellGrid grid, Area area, uint8_t value)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            *cell_in(grid, (Cell){x, y}) = value;
}

void grid_flood(CellGrid grid, Cell cell, uint8_t value)
{
    uint8_t old = *cell_in(grid, cell);
    if (old == value)
        return;
    Cell *waiting = allocate((size_t)grid.area.width * (size_t)grid.area.height, sizeof *waiting);
    waiting[0] = cell;
    *cell_in(grid, cell) = value;
    for (int count = 1; count > 0;) {
        Cell at = waiting[--count];
        const Cell sides[] = {
            {at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
        for (int i = 0; i < 4; i++) {
            if (area_contains(grid.area, sides[i]) && *cell_in(grid, sides[i]) == old) {
                *cell_in(grid, sides[i]) = value;
                waiting[count++] = sides[i];
            }
        }
    }
    free(waiting);
}
