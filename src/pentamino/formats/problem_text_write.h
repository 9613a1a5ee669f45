/* Writes any tiling problem as figure text. */
#pragma once

#include "base/buffer.h"
#include "pentamino/model/problem.h"

/* `name` may be "". The figure's margins are left out. To write a solution, put it in `placed`. */
void penta_problem_write(const TilingProblem *problem, const char *name, Buffer *out);
/* The value of its `pieces:` key. */
void penta_problem_write_pieces(const TilingProblem *problem, Buffer *out);
