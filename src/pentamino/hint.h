/* What to tell a player who is stuck. Plain values, so that a background job can work it out. */
#pragma once

#include "pentamino/solver/solver.h"

typedef enum {
    HINT_NONE,       /* the figure is solved already, or the search was stopped */
    HINT_PLACE,      /* `piece` goes to `place`, as it does in `solved` */
    HINT_TAKE_BACK,  /* `unwanted` must go, and then the rest can stay */
    HINT_IMPOSSIBLE, /* not even the bare figure can be filled */
} PentaHintKind;

typedef struct {
    PentaHintKind kind;
    int piece;
    PentaPiece place;
    PentaGame solved;
    bool unwanted[PENTA_MAX_PIECES];
    PentaObstacle obstacle; /* of the position, or for HINT_IMPOSSIBLE of the bare figure */
} PentaHint;

/* `newest_first` lists every piece once. If one piece's going back is enough, the hint names the
 * newest such. Otherwise it keeps the older pieces for choice, and names none that could stay. */
PentaHint penta_hint(const PentaGame *game, const int *newest_first, const Control *control);

/* The next step to a solution that is known. HINT_NONE unless it keeps all that is on the figure.
 */
PentaHint penta_hint_towards(const PentaGame *game, const PentaGame *solved);

/* The game with the rest of that solution laid on it, and no piece that it has renumbered. */
PentaGame penta_hint_carried_out(const PentaGame *game, const PentaGame *solved);
