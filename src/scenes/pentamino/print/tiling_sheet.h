/* Pictures of any tiling problem, flat or solid, for a file. */
#pragma once

#include "pentamino/model/problem.h"
#include "ui/files/sheet.h"

typedef struct {
    const char *title;
    const TilingProblem *problem; /* its figure is not empty */
    const Placements *items;      /* solutions, or the problem's placed pieces alone */
    int count;
    long long total; /* with those that `items` lacks */
    bool distinct;
} TilingPictures;

/* More would be too much for viewers. */
int penta_most_tilings_on_sheet(const TilingProblem *problem);
/* One is drawn large, and several are numbered. The sheet borrows them. */
Sheet penta_tiling_sheet(const TilingPictures *pictures);
