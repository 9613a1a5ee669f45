/* What there is to draw, whether in a window, in a terminal or on the classic screen. */
#pragma once

#include "scenes/blast/play/current_level.h"

typedef struct {
    const BlastCurrentLevel *current; /* NULL for the title picture */
    const Cell *hint;                 /* NULL if no cell is hinted at */
    const BlastCellSet *nudge;        /* what a hint's first step marks, or NULL */
    bool shows_solution;              /* the hint is about to play itself */
    bool shows_cursor;
    const BlastCelebration *celebration;
} BlastPictureContent;
