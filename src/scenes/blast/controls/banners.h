/* The banner over a map that is won or lost. */
#pragma once

#include "scenes/blast/assist/hints.h"
#include "scenes/blast/levels/open_pack.h"

/* Leaves the card alone while the game goes on. */
void blast_describe_banner(const BlastCurrentLevel *current, const BlastOpenPack *open,
                           const BlastHints *hints, const App *app, Card *card);
