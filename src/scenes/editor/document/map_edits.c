#include "scenes/editor/document/map_edits.h"

#include <math.h>
#include <stdlib.h>

Box map_box(const BlastMap *map)
{
    return (Box){0, 0, map->width, map->height};
}

void map_draw_line(BlastMap *map, Cell from, Cell to, int element)
{
    int steps = max_int(1, max_int(abs(to.x - from.x), abs(to.y - from.y)));
    for (int i = 0; i <= steps; i++) {
        double part = (double)i / steps;
        map->cells[lround(from.y + part * (to.y - from.y))]
                  [lround(from.x + part * (to.x - from.x))] = (uint8_t)element;
    }
}

static CellGrid grid_of(BlastMap *map)
{
    return (CellGrid){(uint8_t *)map->cells, sizeof *map->cells, map_box(map)};
}

void map_fill_box(BlastMap *map, Box box, int element)
{
    grid_fill_box(grid_of(map), box, (uint8_t)element);
}

void map_flood(BlastMap *map, Cell cell, int element)
{
    grid_flood(grid_of(map), cell, (uint8_t)element);
}

static BlastMap part_of(const BlastMap *map, Cell corner, int width, int height)
{
    BlastMap part = {(uint8_t)width, (uint8_t)height};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            part.cells[y][x] = (uint8_t)blast_map_at(map, (Cell){corner.x + x, corner.y + y});
    return part;
}

BlastMap map_copy_box(const BlastMap *map, Box box)
{
    return part_of(map, (Cell){box.x, box.y}, box.width, box.height);
}

void map_lay_patch(BlastMap *map, const BlastMap *patch, Box box)
{
    for (int y = 0; y < patch->height; y++)
        for (int x = 0; x < patch->width; x++)
            if (patch->cells[y][x] != BLAST_EMPTY)
                map->cells[box.y + y][box.x + x] = patch->cells[y][x];
}

void map_resize(BlastMap *map, int width, int height)
{
    *map = part_of(map, (Cell){0, map->height - height}, width, height);
}
