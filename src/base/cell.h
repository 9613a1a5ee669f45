/* A place on either board. Code counts from 0; whatever people read or type counts from 1. */
#pragma once

#include <stdbool.h>

typedef struct {
    int x;
    int y;
} Cell;

static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int lowest, int highest)
{
    return max_int(lowest, min_int(value, highest));
}
