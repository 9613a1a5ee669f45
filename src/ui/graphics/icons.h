/* Button icons, drawn like every other picture so that no icon theme is needed. */
#pragma once

#include "ui/graphics/canvas.h"

/* SVG path data (M, L, C, Z) on a 24 by 24 grid, to be stroked. */
#define ICON_UNDO "M9 5L4 10L9 15M4 10L14 10C21 10 21 20 14 20L11 20"
#define ICON_REDO "M15 5L20 10L15 15M20 10L10 10C3 10 3 20 10 20L13 20"
#define ICON_BACK "M15 5L8 12L15 19"
#define ICON_ONWARD "M9 5L16 12L9 19"
#define ICON_MORE "M4.5 12L5.5 12M11.5 12L12.5 12M18.5 12L19.5 12"
#define ICON_MENU "M4 6L20 6M4 12L20 12M4 18L20 18"
#define ICON_HELP "M7 8C7 2 17 2 17 8C17 12 12 11.5 12 15.5M12 20L12 20.5"
#define ICON_GRID                                                                                  \
    "M4 4L10 4L10 10L4 10ZM14 4L20 4L20 10L14 10ZM4 14L10 14L10 20L4 20ZM14 14L20 14L20 20L14 20Z"
#define ICON_TURN_LEFT                                                                             \
    "M4 4L4 9L9 9M4.5 9C6 6 8.7 4 12 4C16.4 4 20 7.6 20 12C20 16.4 16.4 20 12 20C8.7 20 6 18 4.7 " \
    "15"
#define ICON_TURN_RIGHT                                                                            \
    "M20 4L20 9L15 9M19.5 9C18 6 15.3 4 12 4C7.6 4 4 7.6 4 12C4 16.4 7.6 20 12 20C15.3 20 18 18 "  \
    "19.3 15"
#define ICON_TO_START "M6 5L6 19M19 5L10 12L19 19Z"
#define ICON_BULB "M9 17C9 14 6 13 6 9C6 1 18 1 18 9C18 13 15 14 15 17ZM10 21L14 21"
#define ICON_WAND                                                                                  \
    "M4 20L14 10M18 3L18 9M15 6L21 6M8 4L8 7M6.5 5.5L9.5 5.5M19 14L19 17M17.5 15.5L20.5 15.5"
#define ICON_PENCIL "M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5"
#define ICON_RECTANGLE "M3 5L21 5L21 19L3 19Z"
#define ICON_FILL "M10 4L18 12L10 20L2.5 12.5L11 4M7 1.5L10 4M3.5 12L17 12M21 16.5L21 20.5"
#define ICON_MIRROR "M12 2L12 22M8 7L8 18L2 18ZM16 7L16 18L22 18Z"
#define ICON_COPY "M9 9L21 9L21 21L9 21ZM5 15L3 15L3 3L15 3L15 5"
#define ICON_PASTE "M8 5L4 5L4 21L20 21L20 5L16 5M8 3L16 3L16 8L8 8Z"
#define ICON_BIN "M3 6L21 6M9 6L9 3L15 3L15 6M5.5 6L6.5 21L17.5 21L18.5 6M12 11L12 16"
#define ICON_PLUS "M12 5L12 19M5 12L19 12"
#define ICON_MINUS "M5 12L19 12"
#define ICON_MIRROR_OVER "M2 12L22 12M7 8L18 8L18 2ZM7 16L18 16L18 22Z"
#define ICON_MOVE                                                                                  \
    "M12 3L12 21M3 12L21 12M9 6L12 3L15 6M9 18L12 21L15 18M6 9L3 12L6 15M18 9L21 12L18 15"
#define ICON_STOP "M6 6L18 6L18 18L6 18Z"
#define ICON_LENS "M10 3C19.3 3 19.3 17 10 17C0.7 17 0.7 3 10 3ZM15 15L21 21"
#define ICON_ZOOM_OUT ICON_LENS "M7 10L13 10"
#define ICON_ZOOM_IN ICON_ZOOM_OUT "M10 7L10 13"

void icon_draw(const Canvas *canvas, const char *icon, Rect area, Colour colour);
