/* The solver's own form of the rules. Tests hold it to blast_play(), move by move. */
#pragma once

#include <stddef.h>

#include "blast/rules.h"
#include "blast/solver/column.h"

/* A position is `width` columns between two empty ones, so x runs from 1 to the width. */
enum { POSITION_WORDS = BLAST_MAX_WIDTH + 2 };

/* Selects the cell at bit `shift` of column x. */
typedef struct {
    uint8_t x;
    uint8_t shift;
} Move;

typedef struct {
    Move place;
    int8_t step; /* -1 blows left */
} Fan;

/* What no move changes. */
typedef struct {
    int width;
    int height;
    Column start[POSITION_WORDS];
    Cells fixed[POSITION_WORDS];
    int hand;        /* at the start */
    int bombs;       /* on the map at the start */
    int most_blasts; /* that any win could take */
    int most_moves;  /* in a game, or open in one position */
    int fan_count;
    Fan fans[BLAST_MAX_CELLS];
} Board;

/* The columns that a move touches. */
typedef struct {
    int first;
    int last;
} Span;

/* Which blocks are joined, upwards and to the right. */
typedef struct {
    Cells up[POSITION_WORDS];
    Cells right[POSITION_WORDS];
} Joins;

void board_from_game(Board *board, const BlastGame *game);
Cell board_cell_of(const Board *board, Move move);
void board_find_joins(const Board *board, const Column *position, Joins *joins);
/* Sets `removed`, which must be all zero, to what a detonator takes. */
Span board_detonate(const Column *position, const Joins *joins, Move move, Cells *removed);
/* Returns `changed`, widened to take in what was blown. */
Span board_blow(const Board *board, Column *position, Span changed);
/* With no fans, nothing can ever rest on a bomb that tops its segment, so taking it costs nothing
 * now or later. */
bool board_find_free_bomb(const Board *board, const Column *position, Move *move);
/* `to` may not be `from`. */
void board_play(const Board *board, const Column *from, Move move, Column *to);

/* Grows `removed` from its cells in the columns `unvisited` to whole groups. */
static inline Span board_flood(const Joins *joins, Cells *removed, uint64_t unvisited)
{
    uint64_t touched = 0;
    while (unvisited) {
        int x = lowest_bit(unvisited);
        touched |= bit(x);
        removed[x] = whole_runs(removed[x], joins->up[x]);
        Cells left = removed[x] & joins->right[x - 1] & ~removed[x - 1];
        Cells right = removed[x] & joins->right[x] & ~removed[x + 1];
        removed[x - 1] |= left;
        removed[x + 1] |= right;
        unvisited = (unvisited ^ bit(x)) | (uint64_t)(left != 0) << (x - 1) |
                    (uint64_t)(right != 0) << (x + 1);
    }
    return (Span){lowest_bit(touched), highest_bit(touched)};
}

/* Sets `removed`, which must be all zero, to what the move takes. */
static inline Span board_select(const Column *position, const Joins *joins, Move move,
                                Cells *removed)
{
    if (cells_of_detonators(position[move.x]) & bit(move.shift))
        return board_detonate(position, joins, move, removed);
    removed[move.x] = bit(move.shift);
    return board_flood(joins, removed, bit(move.x));
}

static inline size_t board_position_size(const Board *board)
{
    return (size_t)(board->width + 2) * sizeof(Column);
}

/* Whether column x or the next starts with something in mid-air. If not, it never has. */
static inline bool board_pair_hangs(const Board *board, int x)
{
    return column_hangs(board->start[x], board->fixed[x]) ||
           column_hangs(board->start[x + 1], board->fixed[x + 1]);
}

static inline bool is_pick_up(const Column *position, Move move)
{
    return (position[move.x] >> move.shift & CELL_MASK) == PACKED_BOMB;
}
