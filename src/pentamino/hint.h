/* What to tell a player who is stuck. Plain values, so that a background job can work it out. */
#pragma once

#include "pentamino/solver/solver.h"

typedef enum {
    HINT_NONE,       /* the figure is solved already, or the search was stopped */
    HINT_PLACE,      /* `piece` goes where `solved` has it */
    HINT_TAKE_BACK,  /* `unwanted` must go, and then the rest can stay */
    HINT_IMPOSSIBLE, /* not even the bare figure can be filled */
} PentaHintKind;

typedef struct {
    PentaHintKind kind;
    int piece;
    PentaGame solved;
    unsigned unwanted;      /* a bit for each piece */
    PentaObstacle obstacle; /* of the position, or for HINT_IMPOSSIBLE of the bare figure */
} PentaHint;

/* `newest_first` lists every piece once. If one piece's going back is enough, the hint names the
 * newest such. Otherwise it keeps the older pieces for choice, and names none that could stay. */
PentaHint penta_hint(const PentaGame *game, const int newest_first[PENTA_PIECES],
                     const Control *control);

/* The game with those pieces, a bit for each, back in the tray. */
PentaGame penta_without(const PentaGame *game, unsigned pieces);
