/* Counts all solutions and the distinct ones, choosing the quickest way to each number. */
#pragma once

#include "pentamino/solver/effort.h"
#include "pentamino/solver/outcome.h"
#include "pentamino/solver/setup/setup.h"

PentaCount count_solutions(const Setup *setup, Effort *effort);
