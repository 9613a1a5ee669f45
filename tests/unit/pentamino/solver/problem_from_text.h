/* Tiling problems for tests, from figure text. The caller frees each. */
#pragma once

#include "pentamino/solver/tiling.h"
#include "unit.h"

TilingProblem *problem_from_text(const char *text);
/* A full rectangle under those keys. */
TilingProblem *problem_in_rectangle(const char *keys, int width, int height);
