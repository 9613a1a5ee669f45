/* Fills an outline with patches of colour, bombs and detonators. */
#pragma once

#include "base/random.h"
#include "blast/map.h"

typedef struct {
    int colours;
    int patches; /* roughly; so are the next two, in a mirrored map */
    int bombs;
    int detonators;
    bool mirrored; /* needs a symmetric outline */
} BlastPalette;

/* At least one block stays a block. */
BlastMap blast_paint(const BlastMap *outline, const BlastPalette *palette, Random *random);
