#include "ui/editor/sketch.h"

#include <math.h>
#include <stdlib.h>

Area area_between(Cell corner, Cell opposite)
{
    return (Area){min_int(corner.x, opposite.x), min_int(corner.y, opposite.y),
                  abs(corner.x - opposite.x) + 1, abs(corner.y - opposite.y) + 1};
}

Area area_of_map(const BlastMap *map)
{
    return (Area){0, 0, map->width, map->height};
}

bool area_contains(Area area, Cell cell)
{
    return cell.x >= area.x && cell.x < area.x + area.width && cell.y >= area.y &&
           cell.y < area.y + area.height;
}

Area area_moved(Area area, int right, int down, const BlastMap *map)
{
    area.x = clamp_int(area.x + right, 0, map->width - area.width);
    area.y = clamp_int(area.y + down, 0, map->height - area.height);
    return area;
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

void sketch_rectangle(BlastMap *map, Area area, int element)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            map->cells[y][x] = (uint8_t)element;
}

void sketch_flood(BlastMap *map, Cell cell, int element)
{
    int old = blast_map_at(map, cell);
    if (old == element)
        return;
    Cell waiting[BLAST_MAX_CELLS] = {cell};
    map->cells[cell.y][cell.x] = (uint8_t)element;
    for (int count = 1; count > 0;) {
        Cell at = waiting[--count];
        const Cell sides[] = {
            {at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
        for (int i = 0; i < 4; i++) {
            if (blast_map_contains(map, sides[i]) && blast_map_at(map, sides[i]) == old) {
                map->cells[sides[i].y][sides[i].x] = (uint8_t)element;
                waiting[count++] = sides[i];
            }
        }
    }
}

static BlastMap view_of(const BlastMap *map, Cell corner, int width, int height)
{
    BlastMap view = {(uint8_t)width, (uint8_t)height};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            view.cells[y][x] = (uint8_t)blast_map_at(map, (Cell){corner.x + x, corner.y + y});
    return view;
}

BlastMap sketch_cut_out(const BlastMap *map, Area area)
{
    return view_of(map, (Cell){area.x, area.y}, area.width, area.height);
}

void sketch_stamp(BlastMap *map, const BlastMap *patch, Area area)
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
