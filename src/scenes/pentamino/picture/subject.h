/* All that a picture of the scene shows, on a canvas or in character cells. It is only read. */
#pragma once

#include "scenes/pentamino/animation/celebration.h"
#include "scenes/pentamino/animation/flights.h"
#include "scenes/pentamino/input/pointer.h"

typedef struct {
    const PentaPlay *play;
    const PentaPointer *pointer;
    const PentaFlights *flights;
    const PentaCelebration *celebration;
    const bool *unwanted; /* for each piece, whether a hint wants it taken back; or NULL */
    bool has_cross;       /* on the cell that shows why there is no solution */
    Cell cross;
    bool asking; /* a question is open */
} PentaSubject;
