/* Clicks and taps on the map, which must make one move for one intention. A click plays at once. A
 * finger shows a group as it lands and plays it as it lifts, unless it has slid off. Where it might
 * miss, the first tap only chooses the group. */
#pragma once

#include "scenes/blast/play/current_level.h"

/* Start from {0}. */
typedef struct {
    bool has_played; /* the last press did, or repeated one that did */
    bool is_held;    /* a finger is on the cursor's cell */
    /* The cursor before that finger landed. */
    Cell earlier_cursor;
    bool was_aimed;
} BlastTaps;

/* `cell` is NULL off the map. True if the cursor's cell is now to be played. */
bool blast_taps_point(BlastTaps *taps, BlastCurrentLevel *current, PointerEvent event,
                      const Cell *cell, bool needs_two_taps);
/* Where two taps are needed, adds to the status that one more will play. */
void blast_taps_describe(const BlastTaps *taps, const BlastCurrentLevel *current, View *view);
