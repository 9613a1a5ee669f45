#include "blast/analysis/position_table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

enum { POSITIONS_A_CHAIN = 4 };

struct BlastPositionTable {
    size_t key_size, value_size;
    int count, most;
    int *chains; /* the newest position of each, counted from 1 */
    size_t chain_count;
    int *older;
    uint8_t *keys, *values;
    size_t older_capacity, key_capacity, value_capacity;
};

BlastPositionTable *blast_table_open(const BlastMap *map, size_t value_size, int most_positions)
{
    BlastPositionTable *table = allocate(1, sizeof *table);
    table->key_size = sizeof(int) + (size_t)(map->width * map->height);
    table->value_size = value_size;
    table->most = most_positions;
    table->chain_count = (size_t)(most_positions / POSITIONS_A_CHAIN) + 1;
    table->chains = allocate(table->chain_count, sizeof(int));
    return table;
}

static void write_key(const BlastGame *game, uint8_t *key)
{
    memcpy(key, &game->bombs, sizeof(int));
    key += sizeof(int);
    for (int y = 0; y < game->map.height; y++, key += game->map.width)
        memcpy(key, game->map.cells[y], game->map.width);
}

int blast_table_enter(BlastPositionTable *table, const BlastGame *game)
{
    uint8_t key[sizeof(int) + BLAST_MAX_CELLS];
    size_t size = table->key_size;
    write_key(game, key);
    int *chain = &table->chains[hash_bytes(key, size) % table->chain_count];
    for (int i = *chain; i; i = table->older[i - 1])
        if (memcmp(table->keys + (size_t)(i - 1) * size, key, size) == 0)
            return i - 1;
    if (table->count == table->most)
        return -1;
    size_t added = (size_t)table->count++;
    table->older = grow(table->older, &table->older_capacity, added + 1, sizeof(int));
    table->keys = grow(table->keys, &table->key_capacity, added + 1, size);
    table->values = grow(table->values, &table->value_capacity, added + 1, table->value_size);
    table->older[added] = *chain;
    *chain = table->count;
    memcpy(table->keys + added * size, key, size);
    memset(table->values + added * table->value_size, 0, table->value_size);
    return (int)added;
}

void *blast_table_value(const BlastPositionTable *table, int position)
{
    return table->values + (size_t)position * table->value_size;
}

void blast_table_close(BlastPositionTable *table)
{
    if (!table)
        return;
    free(table->chains);
    free(table->older);
    free(table->keys);
    free(table->values);
    free(table);
}
