/* A number of solutions that cannot wrap: it stays at COUNT_TOO_LARGE once it gets there. */
#pragma once

#include <stdint.h>

typedef uint64_t CappedCount;
#define COUNT_TOO_LARGE ((CappedCount)INT64_MAX + 1)

static inline CappedCount capped_sum(CappedCount a, CappedCount b)
{
    return a >= COUNT_TOO_LARGE - b ? COUNT_TOO_LARGE : a + b;
}

static inline CappedCount capped_product(CappedCount a, CappedCount b)
{
    return b && a > COUNT_TOO_LARGE / b ? COUNT_TOO_LARGE : a * b;
}
