/* A screen of 640x350 pixels in the 16 EGA colours. Whatever is drawn beyond its edges is lost. */
#pragma once

#include "base/grid.h"
#include "ui/graphics/geometry.h"

enum { EGA_WIDTH = 640, EGA_HEIGHT = 350 };

typedef enum {
    EGA_BLACK,
    EGA_BLUE,
    EGA_GREEN,
    EGA_CYAN,
    EGA_RED,
    EGA_MAGENTA,
    EGA_BROWN,
    EGA_GREY,
    EGA_DARK_GREY,
    EGA_LIGHT_BLUE,
    EGA_LIGHT_GREEN,
    EGA_LIGHT_CYAN,
    EGA_LIGHT_RED,
    EGA_LIGHT_MAGENTA,
    EGA_YELLOW,
    EGA_WHITE,
    EGA_COLOURS,
} EgaColour;

extern const Colour EGA_PALETTE[EGA_COLOURS];

typedef struct {
    uint8_t pixels[EGA_HEIGHT][EGA_WIDTH];
} Ega;

void ega_fill(Ega *ega, Box box, EgaColour colour);
/* The box's outermost pixels: its top and left sides in one colour, the others in a second. */
void ega_bevel(Ega *ega, Box box, EgaColour lit, EgaColour shaded);
void ega_frame(Ega *ega, Box box, EgaColour colour);
