/* How far a player who cannot win any more has to undo. */
#pragma once

#include "blast/analysis/known_positions.h"
#include "ui/store/history.h"

typedef struct {
    int undos; /* to the last position that is known to be winnable; 0 if there is none */
    bool has_unsearched;
    BlastGame unsearched; /* the latest position since that one that may be winnable too */
} BlastWayBack;

/* Looks no further back than the last restart. */
BlastWayBack blast_way_back(const BlastKnownPositions *known, const History *history);
