/* A column of the map in one word: three bits a cell, the bottom cell lowest. Bridges and fans
 * never move, so they are kept apart and read as empty here. */
#pragma once

#include "base/bits.h"
#include "blast/map.h"

typedef uint64_t Column;
/* Some cells of a column, as the lowest bit of each. */
typedef uint64_t Cells;

enum { CELL_BITS = 3, CELL_MASK = 7, PACKED_BOMB = 6, PACKED_DETONATOR = 7 };

/* A reach of one row that doubles so many times covers any column. */
enum { HEIGHT_DOUBLINGS = 5 };

#define ALL_CELLS ((Cells)0x0049249249249249)

/* Quicker than count_bits() where the processor cannot be assumed to count for us. */
static inline int64_t count_cells_in_word(Cells cells)
{
    uint64_t sixes = (cells + (cells >> CELL_BITS)) & 0x01c71c71c71c71c7;
    return (int64_t)(sixes * 0x0041041041041041 >> 54 & 63);
}

static inline int count_cells(Cells cells)
{
    return (int)count_cells_in_word(cells);
}

static inline Cells cells_occupied(Column column)
{
    return (column | column >> 1 | column >> 2) & ALL_CELLS;
}

/* Bombs and detonators. */
static inline Cells cells_of_devices(Column column)
{
    return column >> 1 & column >> 2 & ALL_CELLS;
}

static inline Cells cells_of_blocks(Column column)
{
    return cells_occupied(column) & ~cells_of_devices(column);
}

static inline Cells cells_of_detonators(Column column)
{
    return cells_of_devices(column) & column;
}

static inline Cells cells_of_bombs(Column column)
{
    return cells_of_devices(column) & ~column;
}

/* Where both hold a block of one colour. */
static inline Cells cells_matching(Column a, Column b)
{
    return cells_of_blocks(a) & ~cells_occupied(a ^ b);
}

/* Blocks that are joined to the one above. */
static inline Cells cells_joined_up(Column column)
{
    return cells_matching(column, column >> CELL_BITS);
}

/* The bottom cell of each run of one colour. */
static inline Cells cells_starting_runs(Column column)
{
    return cells_of_blocks(column) & ~(cells_joined_up(column) << CELL_BITS);
}

/* The bottom cell of each run, bomb and detonator. */
static inline Cells cells_starting_parts(Column column)
{
    return cells_starting_runs(column) | cells_of_devices(column);
}

/* The bottom cell of each place where a run touches one of its colour in the next column. */
static inline Cells cells_starting_contacts(Column left, Column right)
{
    Cells touching = cells_matching(left, right);
    return touching & ~((touching & cells_joined_up(left)) << CELL_BITS);
}

/* `seeds` and the cells above them in their runs, along which a carry runs. */
static inline Cells runs_upwards(Cells seeds, Cells joined_up)
{
    uint64_t path = joined_up * CELL_MASK;
    return (((path + (seeds & joined_up)) ^ path) | seeds) & ALL_CELLS;
}

/* `seeds` and the rest of their runs. It takes no branch, so vector units can do several at once.
 */
static inline Cells whole_runs(Cells seeds, Cells joined_up)
{
    Cells found = runs_upwards(seeds, joined_up);
#pragma GCC unroll 5
    for (int doublings = 0; doublings < HEIGHT_DOUBLINGS; doublings++) {
        found |= found >> (CELL_BITS << doublings) & joined_up;
        joined_up &= joined_up >> (CELL_BITS << doublings);
    }
    return found;
}

/* The colours that it holds, as a set in which cell c - 1 stands for colour c. */
static inline Cells column_colours(Column column)
{
    Cells one = column & ALL_CELLS;
    Cells two = column >> 1 & ALL_CELLS;
    Cells four = column >> 2 & ALL_CELLS;
    const Cells of_colour[BLAST_COLOURS] = {one & ~two & ~four, two & ~one & ~four,
                                            one & two & ~four, four & ~one & ~two,
                                            one & four & ~two};
    Cells colours = 0;
    for (int colour = 0; colour < BLAST_COLOURS; colour++)
        colours |= (Cells)(of_colour[colour] != 0) << colour * CELL_BITS;
    return colours;
}

/* `cell` and the bits above it, up to the next fixed cell. */
static inline uint64_t segment_from(Cells cell, Cells fixed)
{
    Cells ceilings = fixed & -cell;
    return (ceilings & -ceilings) - cell;
}

/* Whether something in the column is in mid-air. */
static inline bool column_hangs(Column column, Cells fixed)
{
    Cells things = cells_occupied(column);
    return things & ~((things | fixed) << CELL_BITS | 1);
}

/* The shift of the cell in which a thing comes to rest when it drops from `cell`. */
static inline int resting_place(Cells cell, Cells solid)
{
    return highest_bit((solid & (cell - 1)) << CELL_BITS | 1);
}

/* As column_without(), which it makes quicker, for a column with nothing in mid-air. */
static inline Column settled_without(Column column, Cells removed, Cells fixed)
{
    for (uint64_t gaps = removed * CELL_MASK; gaps;) {
        uint64_t segment = segment_from(gaps & -gaps, fixed);
        int drop = lowest_bit(~(gaps >> lowest_bit(gaps)));
        column = (column & ~segment) | ((column & segment) >> drop & segment);
        gaps = (gaps & ~segment) | ((gaps & segment) >> drop & segment);
    }
    return column;
}

/* Removes cells, and drops all that is above them in their segments. */
static inline Column column_without(Column column, Cells removed, Cells fixed)
{
    if (!column_hangs(column, fixed))
        return settled_without(column, removed, fixed);
    column &= ~(removed * CELL_MASK);
    while (removed) {
        Cells lowest = removed & -removed;
        uint64_t segment = segment_from(lowest, fixed);
        Column loose = column & segment;
        column &= ~segment;
        removed &= ~segment;
        int floor = resting_place(lowest, cells_occupied(column) | fixed);
        while (loose) {
            loose >>= lowest_bit(cells_occupied(loose));
            int length = lowest_bit(cells_occupied(loose) ^ ALL_CELLS);
            column |= (loose & (bit(length) - 1)) << floor;
            loose >>= length;
            floor += length;
        }
    }
    return column;
}
