/* The information panel under the map, and what a screen reader is told of the game. */
#pragma once

#include "scenes/blast/assist/hints.h"
#include "scenes/blast/levels/open_pack.h"

void blast_describe_panel(const BlastCurrentLevel *current, const BlastOpenPack *open,
                          const BlastHints *hints, const App *app, View *view);
