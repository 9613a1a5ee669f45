#include "blast/map.h"

static const char CHARACTERS[BLAST_ELEMENTS + 1] = ".12345*=!<>";

bool blast_map_contains(const BlastMap *map, Cell cell)
{
    return cell.x >= 0 && cell.x < map->width && cell.y >= 0 && cell.y < map->height;
}

int blast_map_at(const BlastMap *map, Cell cell)
{
    return blast_map_contains(map, cell) ? map->cells[cell.y][cell.x] : BLAST_EMPTY;
}

int blast_map_count(const BlastMap *map, int element)
{
    int count = 0;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            count += map->cells[y][x] == element;
    return count;
}

int blast_map_count_blocks(const BlastMap *map)
{
    int count = 0;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            count += blast_is_block(map->cells[y][x]);
    return count;
}

char blast_element_char(int element)
{
    return CHARACTERS[element];
}

int blast_element_from_char(int32_t character)
{
    for (int element = 0; element < BLAST_ELEMENTS; element++)
        if (CHARACTERS[element] == character)
            return element;
    return -1;
}

void blast_map_row(const BlastMap *map, int y, char row[BLAST_MAX_WIDTH + 1])
{
    for (int x = 0; x < map->width; x++)
        row[x] = blast_element_char(map->cells[y][x]);
    row[map->width] = '\0';
}
