/* The editor's own icons, made like those of ui/graphics/icons.h. */
#pragma once

#include "ui/graphics/icons.h"

#define ICON_ERASER "M3 15L14 4L21 11L12 20L8 20ZM8 10L15 17M12 20L21 20"
#define ICON_SELECT                                                                                \
    "M3 7L3 3L7 3M11 3L13 3M17 3L21 3L21 7M21 11L21 13M21 17L21 21L17 21M13 21L11 21M7 21L3 21L3 " \
    "17M3 13L3 11"
#define ICON_CUT                                                                                   \
    "M6 3L15.5 16M18 3L8.5 16M6.5 15C2 15 2 21 6.5 21C11 21 11 15 6.5 15M17.5 15C22 15 22 21 "     \
    "17.5 21C13 21 13 15 17.5 15"
#define ICON_UP "M12 20L12 4M5 11L12 4L19 11"
#define ICON_DOWN "M12 4L12 20M5 13L12 20L19 13"
#define ICON_SPARK "M10 6L12 12L18 14L12 16L10 22L8 16L2 14L8 12ZM19 2L19 8M16 5L22 5"
#define ICON_SAVE "M4 4L16 4L20 8L20 20L4 20ZM8 20L8 13L16 13L16 20M8 4L8 8L13 8"
#define ICON_TICK "M5 13L10 18L19 7"
#define ICON_RESIZE "M13 4L20 4L20 11M20 4L14 10M11 20L4 20L4 13M4 20L10 14"
#define ICON_PLAY "M7 4L20 12L7 20Z"
