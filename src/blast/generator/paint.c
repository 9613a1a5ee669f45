#include "blast/generator/paint.h"

enum { BARE = BLAST_ELEMENTS, WET, TRIES_PER_BLOCK = 8 };

/* The side that each random number picks. Released seeds depend on this order. */
static const Side RANDOM_SIDES[SIDE_COUNT] = {SIDE_RIGHT, SIDE_LEFT, SIDE_BELOW, SIDE_ABOVE};

typedef struct {
    Cell cells[BLAST_MAX_CELLS];
    int count;
} Cells;

static void put(BlastMap *map, Cell cell, int element)
{
    map->cells[cell.y][cell.x] = (uint8_t)element;
}

/* Marks the blocks of the first `columns` as bare, and lists them in a random order. */
static void strip(BlastMap *map, int columns, Random *random, Cells *bare)
{
    bare->count = 0;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            if (!blast_is_block(map->cells[y][x]))
                continue;
            map->cells[y][x] = x < columns ? BARE : BLAST_EMPTY;
            if (x >= columns)
                continue;
            int place = random_below(random, bare->count + 1);
            bare->cells[bare->count] = (Cell){x, y};
            bare->cells[bare->count++] = bare->cells[place];
            bare->cells[place] = (Cell){x, y};
        }
    }
}

static void spread(BlastMap *map, Cell start, int size, Random *random, Cells *patch)
{
    patch->cells[0] = start;
    patch->count = 1;
    put(map, start, WET);
    for (int tries = size * TRIES_PER_BLOCK; tries > 0 && patch->count < size; tries--) {
        Cell from = patch->cells[random_below(random, patch->count)];
        Cell to = cell_beside(from, RANDOM_SIDES[random_below(random, SIDE_COUNT)]);
        if (blast_map_at(map, to) == BARE) {
            put(map, to, WET);
            patch->cells[patch->count++] = to;
        }
    }
}

/* The colour that touches the patch least, so that patches stay apart until something falls. */
static int pick_colour(const BlastMap *map, const Cells *patch, int colours, Random *random)
{
    int touching[WET + 1] = {0};
    for (int i = 0; i < patch->count; i++)
        for (Side side = 0; side < SIDE_COUNT; side++)
            touching[blast_map_at(map, cell_beside(patch->cells[i], side))]++;
    int first = random_below(random, colours);
    int best = first + 1;
    for (int i = 1; i < colours; i++) {
        int colour = (first + i) % colours + 1;
        if (touching[colour] < touching[best])
            best = colour;
    }
    return best;
}

static void mirror_left_half(BlastMap *map)
{
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width / 2; x++)
            map->cells[y][map->width - 1 - x] = map->cells[y][x];
}

BlastMap blast_paint(const BlastMap *outline, const BlastPalette *palette, Random *random)
{
    BlastMap map = *outline;
    int copies = palette->mirrored ? 2 : 1;
    Cells bare;
    strip(&map, (map.width + copies - 1) / copies, random, &bare);

    int next = 0;
    for (int i = 0; i < palette->bombs && next + 1 < bare.count; i += copies)
        put(&map, bare.cells[next++], BLAST_BOMB);
    for (int i = 0; i < palette->detonators && next + 1 < bare.count; i += copies)
        put(&map, bare.cells[next++], BLAST_DETONATOR);

    int largest = max_int(1, 2 * copies * bare.count / palette->patches);
    int shift = random_below(random, BLAST_COLOURS);
    for (; next < bare.count; next++) {
        if (blast_map_at(&map, bare.cells[next]) != BARE)
            continue;
        Cells patch;
        spread(&map, bare.cells[next], 1 + random_below(random, largest), random, &patch);
        int colour = pick_colour(&map, &patch, palette->colours, random);
        for (int i = 0; i < patch.count; i++)
            put(&map, patch.cells[i], colour);
    }
    /* Otherwise every level of few colours would have the same ones. */
    for (int i = 0; i < bare.count; i++) {
        int element = blast_map_at(&map, bare.cells[i]);
        if (blast_is_block(element))
            put(&map, bare.cells[i], (element + shift) % BLAST_COLOURS + 1);
    }
    if (palette->mirrored)
        mirror_left_half(&map);
    return map;
}
