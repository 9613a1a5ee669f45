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

BlastMap map_copy_box(const BlastMap *map, Box box)
{
    BlastMap part = {(uint8_t)box.width, (uint8_t)box.height};
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            part.cells[y][x] = (uint8_t)blast_map_at(map, (Cell){box.x + x, box.y + y});
    return part;
}

void map_lay_patch(BlastMap *map, const BlastMap *patch, Box box)
{
    for (int y = 0; y < patch->height; y++)
        for (int x = 0; x < patch->width; x++)
            if (patch->cells[y][x] != BLAST_EMPTY)
                map->cells[box.y + y][box.x + x] = patch->cells[y][x];
}

Box map_box_resized(const BlastMap *map, int width, int height)
{
    return (Box){0, map->height - height, width, height};
}

Box map_content_box(const BlastMap *map)
{
    Cell first = {map->width, map->height};
    Cell last = {-1, -1};
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            if (map->cells[y][x] == BLAST_EMPTY)
                continue;
            first = (Cell){min_int(first.x, x), min_int(first.y, y)};
            last = (Cell){max_int(last.x, x), max_int(last.y, y)};
        }
    }
    return last.x < 0 ? map_box(map) : box_between(first, last);
}
