/* A problem made ready for searching. */
#pragma once

#include "pentamino/solver/setup/cover.h"

typedef struct {
    const TilingProblem *problem;
    Supply supply;
    Site site;
    Cover cover;
} Setup;
