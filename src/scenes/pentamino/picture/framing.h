/* What a zoomed view of the field keeps in sight. */
#pragma once

#include "scenes/pentamino/picture/layout.h"
#include "ui/shell/view.h"

/* The cells that the last hint was about. Start from {0}. */
typedef struct {
    Box box;        /* may be empty */
    unsigned count; /* of hints so far */
} PentaHinted;

/* Notes the pieces that a hint has placed since `before`, and those marked in `unwanted`. */
void penta_hinted_note(PentaHinted *hinted, const PentaGame *before, const PentaGame *game,
                       const bool *unwanted);
Framing penta_framing(const PentaPlay *play, const PentaHinted *hinted, const PentaLayout *layout);
