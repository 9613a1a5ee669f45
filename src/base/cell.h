/* A place on either board, its four sides and its eight images. Code counts from 0; whatever
 * people read or type counts from 1. */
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

/* Clockwise. */
typedef enum { SIDE_RIGHT, SIDE_BELOW, SIDE_LEFT, SIDE_ABOVE, SIDE_COUNT } Side;

static inline Cell cell_beside(Cell cell, Side side)
{
    static const Cell STEPS[SIDE_COUNT] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return (Cell){cell.x + STEPS[side].x, cell.y + STEPS[side].y};
}

/* A transform is one of the eight ways to turn and reflect a grid: any set of these bits, of which
 * the swap acts first. 0 changes nothing. The order of listed solutions rests on these numbers. */
enum { TRANSFORM_FLIP_X = 1, TRANSFORM_FLIP_Y = 2, TRANSFORM_SWAP = 4, TRANSFORMS = 8 };

/* About 0,0. */
static inline Cell cell_transformed(Cell cell, int transform)
{
    Cell swapped = transform & TRANSFORM_SWAP ? (Cell){cell.y, cell.x} : cell;
    return (Cell){transform & TRANSFORM_FLIP_X ? -swapped.x : swapped.x,
                  transform & TRANSFORM_FLIP_Y ? -swapped.y : swapped.y};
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
