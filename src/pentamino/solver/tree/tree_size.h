/* Estimates the work of searching a cover's tree. It goes down to only a few nodes of each depth,
 * picked by chance, and each stands for those that were passed over. */
#pragma once

#include "pentamino/solver/effort.h"
#include "pentamino/solver/setup/cover.h"

/* What a tree is said to cost when no search could finish it. */
#define TREE_ENDLESS 1e24

/* In nanoseconds, roughly. Nothing is timed, so the estimate is the same on every run. The larger
 * the tree, the more closely it is looked at. */
double tree_size(const Cover *cover, Effort *effort);
