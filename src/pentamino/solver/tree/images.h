/* A solution that a walk has reached, its images under the symmetries, and what callers see. */
#pragma once

#include "pentamino/solver/setup/setup.h"
#include "pentamino/solver/tree/walk.h"

/* One of the solution's images. */
typedef struct {
    const Walk *walk;
    const SiteSymmetry *symmetry;
    int16_t step_at[FIGURE_MAX_CELLS]; /* the step of the walk whose image covers each cell */
} Image;

void image_make(Image *image, const Walk *walk, const SiteSymmetry *symmetry);
/* Whether that option of the walk's cover is part of it. */
bool image_has(const Image *image, const Setup *setup, int option);
/* Pieces are in the order of their first cells, and copies are named in the order of the list. */
void image_as_placements(const Image *image, const Setup *setup, Placements *solution);
