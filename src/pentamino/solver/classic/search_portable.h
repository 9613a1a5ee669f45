/* The inner search for any processor. */
#pragma once

#include "pentamino/solver/classic/search.h"

extern const SearchKernel PORTABLE_SEARCH;
