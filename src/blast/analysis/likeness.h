/* Telling when two levels are one level in disguise. */
#pragma once

#include "blast/map.h"

/* Swaps left and right, and turns the fans round. */
void blast_map_mirror(BlastMap *map);
/* Equal for maps that are the same up to mirroring and recolouring. Bombs in hand play no part. */
uint64_t blast_likeness_key(const BlastMap *map);
