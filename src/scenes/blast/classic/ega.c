#include "scenes/blast/classic/ega.h"

const Colour EGA_PALETTE[EGA_COLOURS] = {
    0x000000FF, 0x0000AAFF, 0x00AA00FF, 0x00AAAAFF, 0xAA0000FF, 0xAA00AAFF, 0xAA5500FF, 0xAAAAAAFF,
    0x555555FF, 0x5555FFFF, 0x55FF55FF, 0x55FFFFFF, 0xFF5555FF, 0xFF55FFFF, 0xFFFF55FF, 0xFFFFFFFF,
};

void ega_fill(Ega *ega, Box box, EgaColour colour)
{
    for (int y = max_int(box.y, 0); y < min_int(box.y + box.height, EGA_HEIGHT); y++)
        for (int x = max_int(box.x, 0); x < min_int(box.x + box.width, EGA_WIDTH); x++)
            ega->pixels[y][x] = (uint8_t)colour;
}

void ega_bevel(Ega *ega, Box box, EgaColour lit, EgaColour shaded)
{
    ega_fill(ega, (Box){box.x, box.y, box.width, 1}, lit);
    ega_fill(ega, (Box){box.x, box.y, 1, box.height}, lit);
    ega_fill(ega, (Box){box.x, box.y + box.height - 1, box.width, 1}, shaded);
    ega_fill(ega, (Box){box.x + box.width - 1, box.y, 1, box.height}, shaded);
}

void ega_frame(Ega *ega, Box box, EgaColour colour)
{
    ega_bevel(ega, box, colour, colour);
}
