/* The colours that both games share with the native controls around them. */
#pragma once

#include "ui/graphics/canvas.h"

typedef struct {
    bool dark;
    bool high_contrast; /* things also get outlines in the text's colour */
    Colour background;
    Colour surface; /* a board or tray lying on the background */
    Colour figure;  /* a marked cell of Pentamino's field */
    Colour line;
    Colour text;
    Colour dim_text;
    Colour accent;
    Colour good;
    Colour bad;
} Theme;

const Theme *theme_for(bool dark);
const Theme *theme_with_contrast(bool dark, bool high_contrast);
