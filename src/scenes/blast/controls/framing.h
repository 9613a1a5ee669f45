/* What a zoomed view of the map keeps in sight. */
#pragma once

#include "scenes/blast/assist/hints.h"

Framing blast_framing(const BlastCurrentLevel *current, const BlastHints *hints,
                      const BlastGrid *grid);
