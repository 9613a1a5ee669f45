/* The inner search for any processor. */
#pragma once

#include "pentamino/solver/search.h"

extern const SearchKernel PORTABLE_SEARCH;
