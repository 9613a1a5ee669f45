/* How each element of a map looks. */
#pragma once

#include "blast/map.h"
#include "ui/graphics/canvas.h"

/* An element with its top left corner at a place counted in cells, perhaps between two. */
typedef struct {
    Point at;
    int element;
} BlastSprite;

typedef struct {
    BlastSprite items[BLAST_MAX_CELLS];
    int count;
} BlastSprites;

/* Appends. Empty cells, and whatever does not fit, are left out. */
void blast_sprites_add(BlastSprites *sprites, Point at, int element);
void blast_sprites_add_map(BlastSprites *sprites, const BlastMap *map);
void blast_draw_sprites(const Canvas *canvas, const BlastSprites *sprites, Point origin,
                        double tile);
/* A block's own colour, and that of fire for anything else. */
Colour blast_element_colour(int element);
/* The character that looks like the mark on a block. */
int32_t blast_block_character(int block);
