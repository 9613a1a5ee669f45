#include "blast/solver/random_levels.h"

/* In per cent of the cells; 0 in all but one level in `rarity`. */
static int share(Random *random, int rarity, int most)
{
    return random_below(random, rarity) ? 0 : 1 + random_below(random, most);
}

BlastGame mixed_level(Random *random, int width, int height)
{
    int shares[BLAST_ELEMENTS] = {0};
    shares[BLAST_EMPTY] = share(random, 2, 35);
    shares[BLAST_BOMB] = share(random, 2, 20);
    shares[BLAST_BRIDGE] = share(random, 2, 15);
    shares[BLAST_DETONATOR] = share(random, 3, 12);
    shares[BLAST_FAN_LEFT] = shares[BLAST_FAN_RIGHT] = share(random, 3, 9);
    int colours = 1 + random_below(random, BLAST_COLOURS);
    BlastGame game = {.map = {width, height}, .bombs = random_below(random, 9)};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int roll = random_below(random, 100);
            int element = 0;
            while (element < BLAST_ELEMENTS && roll >= shares[element])
                roll -= shares[element++];
            game.map.cells[y][x] =
                element < BLAST_ELEMENTS ? element : 1 + random_below(random, colours);
        }
    }
    return game;
}

static bool is_thing(int element)
{
    return element != BLAST_EMPTY && !blast_is_fixed(element);
}

static void thin_out(Random *random, BlastMap *map, int most_things)
{
    int things = 0;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            things += is_thing(map->cells[y][x]);
    while (things > most_things) {
        int y = random_below(random, map->height);
        uint8_t *cell = &map->cells[y][random_below(random, map->width)];
        if (is_thing(*cell)) {
            *cell = BLAST_EMPTY;
            things--;
        }
    }
}

BlastGame small_level(Random *random, int most_things)
{
    static const Cell SHAPES[] = {{1, 1}, {1, 19}, {2, 19}, {37, 1}, {7, 2}, {2, 5},
                                  {2, 7}, {3, 3},  {3, 4},  {3, 5},  {4, 3}, {4, 4},
                                  {5, 3}, {5, 4},  {6, 3},  {4, 5}};
    Cell shape = SHAPES[random_below(random, sizeof SHAPES / sizeof *SHAPES)];
    BlastGame game = mixed_level(random, shape.x, shape.y);
    thin_out(random, &game.map, most_things);
    return game;
}

BlastGame full_level(Random *random, int width, int height, int colours)
{
    BlastGame game = {.map = {width, height}, .bombs = 99};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            game.map.cells[y][x] = 1 + random_below(random, colours);
    return game;
}
