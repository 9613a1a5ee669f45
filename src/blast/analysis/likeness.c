#include "blast/analysis/likeness.h"

#include "base/random.h"

void blast_map_mirror(BlastMap *map)
{
    BlastMap before = *map;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            int element = before.cells[y][map->width - 1 - x];
            if (blast_is_fan(element))
                element = element == BLAST_FAN_LEFT ? BLAST_FAN_RIGHT : BLAST_FAN_LEFT;
            map->cells[y][x] = (uint8_t)element;
        }
    }
}

/* Numbers the colours in the order in which they first appear. */
static uint64_t colourless_key(BlastMap map)
{
    uint8_t numbers[BLAST_COLOURS + 1] = {0};
    uint8_t seen = 0;
    for (int y = 0; y < map.height; y++) {
        for (int x = 0; x < map.width; x++) {
            uint8_t *cell = &map.cells[y][x];
            if (!blast_is_block(*cell))
                continue;
            if (!numbers[*cell])
                numbers[*cell] = ++seen;
            *cell = numbers[*cell];
        }
    }
    return hash_bytes(&map, sizeof map);
}

uint64_t blast_likeness_key(const BlastMap *map)
{
    BlastMap mirrored = *map;
    blast_map_mirror(&mirrored);
    uint64_t one = colourless_key(*map);
    uint64_t other = colourless_key(mirrored);
    return one < other ? one : other;
}
