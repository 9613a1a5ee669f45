/* The colours that both games share with the native controls around them. */
#pragma once

#include "ui/canvas.h"

typedef struct {
    bool dark;
    Colour background;
    Colour surface; /* a board or tray lying on the background */
    Colour line;
    Colour text;
    Colour dim_text;
    Colour accent;
    Colour good;
    Colour bad;
} Theme;

const Theme *theme_for(bool dark);
