/* The outline of a generated level: where its blocks and bridges go. */
#pragma once

#include "base/random.h"
#include "blast/generator/generator.h"

/* Every block of the outline has colour 1. It has at least one. */
typedef struct {
    BlastMap outline;
    bool symmetric;
    const char *noun;
} BlastForm;

BlastForm blast_pick_form(const BlastRecipe *recipe, Random *random);
