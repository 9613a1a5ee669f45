/* What the network sees of a column and its two neighbours: yes-or-no facts about each of its
 * cells. No fact names a colour, so what is learnt of one colour holds for all. */
#pragma once

#include "blast/solver/column.h"
#include "blast/solver/processor.h"

/* A strip holds three facts for each row, and a window is a strip's rows around one cell. */
enum { COMMON_STRIPS = 14, STRIPS = 16, WINDOW_BITS = 3 * CELL_BITS };

static inline uint64_t strip_of(Cells first, Cells second, Cells third)
{
    return (first | second << 1 | third << 2) << CELL_BITS;
}

static inline unsigned window_at(uint64_t strip, int row)
{
    return (unsigned)(strip >> row * CELL_BITS) & ((1U << WINDOW_BITS) - 1);
}

/* The blocks of `own` that have their colour so many rows higher in `other`. */
static inline Cells matching_above(Column own, Column other, int rows)
{
    return cells_matching(own, other >> rows * CELL_BITS);
}

static inline Cells matching_below(Column own, Column other, int rows)
{
    return cells_matching(own, other << rows * CELL_BITS);
}

/* Each is the blocks of one column of whose colour something is true in another, however far off.
 */
typedef struct {
    Cells anywhere;
    Cells higher;
    Cells lower;
    Cells scarcer; /* the other has fewer runs of it */
    Cells much_scarcer;
    Cells commoner;
} Kin;

static inline Cells cells_if(Cells cells, bool condition)
{
    return cells & -(Cells)condition;
}

static inline Cells cells_of_colour(Column column, Column colour)
{
    return ALL_CELLS & ~cells_occupied(column ^ colour * ALL_CELLS);
}

static ALWAYS_INLINE Cells cells_under_highest(Cells cells)
{
#pragma GCC unroll 5
    for (int doublings = 0; doublings < HEIGHT_DOUBLINGS; doublings++)
        cells |= cells >> (CELL_BITS << doublings);
    return cells >> CELL_BITS;
}

static ALWAYS_INLINE Kin find_kin(Column own, Column other)
{
    Kin kin = {0};
#pragma GCC unroll 5
    for (Column colour = 1; colour <= BLAST_COLOURS; colour++) {
        Cells here = cells_of_colour(own, colour);
        Cells there = cells_of_colour(other, colour);
        int64_t surplus = count_cells_in_word(here & ~(here << CELL_BITS)) -
                          count_cells_in_word(there & ~(there << CELL_BITS));
        kin.anywhere |= cells_if(here, there != 0);
        kin.higher |= here & cells_under_highest(there);
        kin.lower |= here & (there ^ -there);
        kin.scarcer |= cells_if(here, surplus > 0);
        kin.much_scarcer |= cells_if(here, surplus > 1);
        kin.commoner |= cells_if(here, surplus < 0);
    }
    return kin;
}

/* The top cell of each run that lies between two of one colour. */
static inline Cells sandwiched(Column column)
{
    Cells up = cells_joined_up(column);
    Cells starts = cells_starting_runs(column);
    Column beneath = 0; /* in each cell, what its run stands on */
#pragma GCC unroll 3
    for (int place = 0; place < CELL_BITS; place++)
        beneath |= runs_upwards(column << CELL_BITS >> place & starts, up) << place;
    return cells_matching(beneath, column >> CELL_BITS) & ~up;
}

/* Both point at the column itself, between its neighbours. The strips after the common ones are
 * empty on most maps. */
static ALWAYS_INLINE void find_strips(const Column *column, const Cells *fixed,
                                      uint64_t strips[STRIPS])
{
    Column own = *column;
    Column left = column[-1];
    Column right = column[1];
    Kin on_left = find_kin(own, left);
    Kin on_right = find_kin(own, right);
    Kin within = find_kin(own, own);
    strips[0] = strip_of(cells_matching(own, left), matching_above(own, left, 1),
                         matching_below(own, left, 1));
    strips[1] = strip_of(cells_matching(own, right), matching_above(own, right, 1),
                         matching_below(own, right, 1));
    strips[2] =
        strip_of(matching_above(own, left, 2), matching_below(own, left, 2), cells_joined_up(left));
    strips[3] = strip_of(matching_above(own, right, 2), matching_below(own, right, 2),
                         cells_joined_up(right));
    strips[4] = strip_of(cells_joined_up(own), matching_above(own, own, 2), cells_occupied(own));
    strips[5] = strip_of(cells_occupied(left), cells_occupied(right), cells_matching(left, right));
    strips[6] = strip_of(on_left.anywhere, on_right.anywhere, matching_above(own, own, 3));
    Cells up = cells_joined_up(own);
    Cells with_left = cells_matching(own, left);
    Cells with_right = cells_matching(own, right);
    strips[7] = strip_of(whole_runs(with_left, up), whole_runs(with_right, up),
                         whole_runs(sandwiched(own), up));
    strips[8] =
        strip_of(whole_runs(with_left, cells_joined_up(left)),
                 whole_runs(matching_above(own, left, 1) | matching_below(own, left, 1), up),
                 matching_above(own, left, 3) | matching_below(own, left, 3));
    strips[9] =
        strip_of(whole_runs(with_right, cells_joined_up(right)),
                 whole_runs(matching_above(own, right, 1) | matching_below(own, right, 1), up),
                 matching_above(own, right, 3) | matching_below(own, right, 3));
    strips[10] = strip_of(on_left.higher, on_left.lower, on_left.scarcer);
    strips[11] = strip_of(on_right.higher, on_right.lower, on_right.scarcer);
    strips[12] = strip_of(on_left.commoner, on_right.commoner, within.higher);
    strips[13] = strip_of(on_left.much_scarcer, on_right.much_scarcer, within.lower);
    strips[14] = strip_of(fixed[0], fixed[-1], fixed[1]);
    strips[15] = strip_of(cells_of_detonators(own), cells_of_bombs(own),
                          cells_of_detonators(left) | cells_of_detonators(right));
}

/* Facts are numbered by strip, and then by their place in a window. This gives the one that says of
 * the right what `fact` says of the left, and the other way round. */
static inline int mirrored_fact(int fact)
{
    static const struct {
        int8_t strip;
        int8_t places[CELL_BITS];
    } MIRRORS[STRIPS] = {{1, {0, 1, 2}},  {0, {0, 1, 2}},  {3, {0, 1, 2}},  {2, {0, 1, 2}},
                         {4, {0, 1, 2}},  {5, {1, 0, 2}},  {6, {1, 0, 2}},  {7, {1, 0, 2}},
                         {9, {0, 1, 2}},  {8, {0, 1, 2}},  {11, {0, 1, 2}}, {10, {0, 1, 2}},
                         {12, {1, 0, 2}}, {13, {1, 0, 2}}, {14, {0, 2, 1}}, {15, {0, 1, 2}}};
    int place = fact % CELL_BITS;
    return MIRRORS[fact / WINDOW_BITS].strip * WINDOW_BITS + fact % WINDOW_BITS - place +
           MIRRORS[fact / WINDOW_BITS].places[place];
}
