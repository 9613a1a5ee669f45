#include "scenes/editor/tools/map_edits.h"

#include <math.h>
#include <stdlib.h>

Box area_of_map(const BlastMap *map)
{
    return (Box){0, 0, map->width, map->height};
}

void sketch_line(BlastMap *map, Cell from, Cell to, int element)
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
    return (CellGrid){(uint8_t *)map->cells, sizeof *map->cells, area_of_map(map)};
}

void sketch_rectangle(BlastMap *map, Box area, int element)
{
    grid_fill_box(grid_of(map), area, (uint8_t)element);
}

void sketch_flood(BlastMap *map, Cell cell, int element)
{
    grid_flood(grid_of(map), cell, (uint8_t)element);
}

static BlastMap view_of(const BlastMap *map, Cell corner, int width, int height)
{
    BlastMap view = {(uint8_t)width, (uint8_t)height};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            view.cells[y][x] = (uint8_t)blast_map_at(map, (Cell){corner.x + x, corner.y + y});
    return view;
}

BlastMap sketch_cut_out(const BlastMap *map, Box area)
{
    return view_of(map, (Cell){area.x, area.y}, area.width, area.height);
}

void sketch_stamp(BlastMap *map, const BlastMap *patch, Box area)
{
    for (int y = 0; y < patch->height; y++)
        for (int x = 0; x < patch->width; x++)
            if (patch->cells[y][x] != BLAST_EMPTY)
                map->cells[area.y + y][area.x + x] = patch->cells[y][x];
}

void sketch_resize(BlastMap *map, int width, int height)
{
    *map = view_of(map, (Cell){0, map->height - height}, width, height);
}
