/* The inner search for processors that have BMI2, which moves bits in one instruction. */
#pragma once

#include "pentamino/solver/classic/search.h"

#ifdef __x86_64__
extern const SearchKernel BMI2_SEARCH;
#endif
