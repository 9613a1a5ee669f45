/* A number of solutions that a problem surely has, where counting them all would never end.
 *
 * One solution is cut into patches of a few pieces. Each patch can be filled anew with its own
 * pieces whatever the others do, so the product of their counts is such a number. */
#pragma once

#include "pentamino/solver/capped_count.h"
#include "pentamino/solver/effort.h"
#include "pentamino/solver/setup/setup.h"

/* 0 if it finds no solution soon. */
CappedCount lower_bound(const Setup *setup, Effort *effort);
