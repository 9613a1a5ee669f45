/* Estimates the work of searching a cover's tree, from random paths down it. A path that meets 3, 5
 * and 2 choices stands for a tree with 3, 15 and 30 nodes at those depths. */
#pragma once

#include "pentamino/solver/tree/walk.h"

/* Costs are in nanoseconds, roughly. They are never measured, so a plan is the same on each run. */
typedef struct {
    double cost;
    double spent; /* on making the estimate */
} TreeSize;

TreeSize tree_size(const Cover *cover, int paths, Effort *effort);
