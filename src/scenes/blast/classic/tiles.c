#include "scenes/blast/classic/tiles.h"

#include "blast/map.h"

enum { MARK_SIZE = 8 };

/* clang-format off */
/* Side by side: a bomb, a bridge, a detonator and a fan. A hexadecimal digit is a colour. */
static const char *const THINGS[EGA_TILE][4] = {
    {"............e.c.", "ffffffffffffffff", "...ffffffffff...", ".......bb......."},
    {"...........6.f..", "7777777777777777", "...7777777778...", "......bfb3......"},
    {"..........6.e.e.", "7877777887777787", ".......78.......", "......bfb3..bbb."},
    {".......776......", "8888888888888888", ".......78.......", "......bb33......"},
    {"......8777......", "66............66", ".......78.......", "..777..b3......."},
    {"....88888888....", "666..........666", ".....888888.....", ".7fff7.78......."},
    {"...8877888888...", ".666........666.", ".cccccccccccccc.", "77777777f8.bbbbb"},
    {"..887f78888888..", "..666......666..", ".c4444444ee4444.", "7888888778......"},
    {"..877788888888..", "...666....666...", ".c444444ee44444.", ".88888.78......."},
    {"..887888888888..", "....666..666....", ".c44444ee444444.", "..878..b3......."},
    {"..888888888808..", ".....666666.....", ".c4444eeeee4444.", "..878.bfb3..bbb."},
    {"..888888888808..", "......6666......", ".c444444ee44444.", "..878.bfb3......"},
    {"..888888888088..", "7777777777777777", ".c44444ee444444.", "..878.bb33......"},
    {"...8888800088...", "7777777887777777", ".c4444ee4444444.", "..878..33......."},
    {"....88888888....", "8888888888888888", ".c4444444444444.", ".7777777........"},
    {"......8888......", "................", ".88888888888888.", "888888888......."},
};

/* The same marks as on the modern blocks, for those who cannot tell the colours apart. */
static const char *const MARKS[MARK_SIZE][BLAST_COLOURS] = {
    {".##..##.", "..####..", "...##...", "...##...", "...##..."},
    {"########", ".######.", "...##...", "...##...", "...##..."},
    {"########", "########", "########", "..####..", "...##..."},
    {"########", "########", ".######.", "..####..", "########"},
    {".######.", "########", "..####..", ".######.", "########"},
    {"..####..", "########", ".######.", ".######.", "...##..."},
    {"...##...", ".######.", ".##..##.", "########", "...##..."},
    {"........", "..####..", ".#....#.", "........", "...##..."},
};
/* clang-format on */

EgaColour ega_element_colour(int element)
{
    static const EgaColour BLOCKS[BLAST_COLOURS] = {EGA_LIGHT_RED, EGA_LIGHT_BLUE, EGA_YELLOW,
                                                    EGA_LIGHT_GREEN, EGA_LIGHT_MAGENTA};
    return blast_is_block(element) ? BLOCKS[element - 1] : EGA_WHITE;
}

/* The dark rim lets the yellow cursor be seen beside a yellow block. */
static void draw_block(Ega *ega, int element, Cell at)
{
    EgaColour bright = ega_element_colour(element);
    EgaColour dark = bright - EGA_DARK_GREY;
    Box box = {at.x, at.y, EGA_TILE, EGA_TILE};
    ega_fill(ega, box, dark);
    ega_fill(ega, (Box){at.x + 1, at.y + 1, EGA_TILE - 3, EGA_TILE - 3}, bright);
    ega_fill(ega, (Box){at.x + 1, at.y + 1, 4, 1}, EGA_WHITE);
    ega_fill(ega, (Box){at.x + 1, at.y + 1, 1, 4}, EGA_WHITE);
    for (int y = 0; y < MARK_SIZE; y++)
        for (int x = 0; x < MARK_SIZE; x++)
            if (MARKS[y][element - 1][x] == '#')
                ega_fill(ega, (Box){at.x + 4 + x, at.y + 4 + y, 1, 1}, dark);
}

static void draw_thing(Ega *ega, int element, Cell at)
{
    int picture = min_int(element, BLAST_FAN_LEFT) - BLAST_BOMB;
    for (int y = 0; y < EGA_TILE; y++) {
        for (int x = 0; x < EGA_TILE; x++) {
            char digit = THINGS[y][picture][element == BLAST_FAN_LEFT ? EGA_TILE - 1 - x : x];
            if (digit != '.')
                ega_fill(ega, (Box){at.x + x, at.y + y, 1, 1},
                         (EgaColour)(digit <= '9' ? digit - '0' : digit - 'a' + 10));
        }
    }
}

void ega_tile(Ega *ega, int element, Cell at)
{
    if (blast_is_block(element))
        draw_block(ega, element, at);
    else if (element != BLAST_EMPTY)
        draw_thing(ega, element, at);
}

void ega_tiles(Ega *ega, const BlastMap *map, Cell at)
{
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            ega_tile(ega, map->cells[y][x], (Cell){at.x + x * EGA_PITCH, at.y + y * EGA_PITCH});
}
