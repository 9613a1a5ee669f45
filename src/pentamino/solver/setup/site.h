/* The free cells of a figure, numbered along its long side, and the problem's symmetries.
 *
 * The numbering is the same however the figure is turned, and so is all that is built on it. */
#pragma once

#include "pentamino/solver/setup/supply.h"

enum { NO_CELL = -1 };

/* Bit i is a site's symmetry i. Symmetry 0 changes nothing. */
typedef uint64_t SymmetrySet;

typedef struct {
    int16_t *image; /* of each cell */
    bool mirrors;   /* each piece becomes its twin */
} SiteSymmetry;

typedef struct {
    int count;
    int motion;          /* which took the figure here */
    Cube size;           /* of the box around the moved figure */
    Cube *cells;         /* in that box, in reading order */
    int16_t *in_figure;  /* each cell's index in the figure */
    int16_t *grid;       /* the cell at each place of the box, or NO_CELL */
    int16_t *neighbours; /* CUBE_SIDES for each cell, some of them NO_CELL */
    int symmetry_count;  /* no two of them move the cells alike */
    SiteSymmetry symmetries[MOTIONS];
} Site;

/* The figure must not be empty. */
void site_build(Site *site, const TilingProblem *problem, const Supply *supply);
void site_free(Site *site);

static inline SymmetrySet site_symmetries(const Site *site)
{
    return ((SymmetrySet)1 << site->symmetry_count) - 1;
}

/* Any coordinates will do. */
static inline int site_cell_at(const Site *site, int x, int y, int z)
{
    Cube size = site->size;
    bool inside = x >= 0 && y >= 0 && z >= 0 && x < size.x && y < size.y && z < size.z;
    return inside ? site->grid[(z * size.y + y) * size.x + x] : NO_CELL;
}
