/* How each element of a map looks on the classic screen. Places are top left corners. */
#pragma once

#include "blast/map.h"
#include "scenes/blast/classic/ega.h"

enum { EGA_TILE = 16, EGA_PITCH = EGA_TILE + 1 };

void ega_tile(Ega *ega, int element, Cell at);
void ega_tiles(Ega *ega, const BlastMap *map, Cell at);
/* A block's own colour, and white for anything else. */
EgaColour ega_element_colour(int element);
