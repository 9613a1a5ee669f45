#include "blast/solver/patterns/likely_moves.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A column's guess depends on its neighbours, so a move's depends on columns this far from it. */
enum { REACH = 2 };

typedef struct {
    int change; /* of the guess */
    Move move;
} Choice;

typedef struct {
    Patterns *patterns;
    const Board *board;
    const Column *position;
    Joins joins;
    uint64_t hashes_before[POSITION_WORDS + 1];
    int guesses_before[POSITION_WORDS];
    Cells removed[POSITION_WORDS]; /* all zero between moves */
    Column next[POSITION_WORDS];   /* the position, between moves */
    Choice best[LIKELY_MOVES + 1];
    int count;
} Parent;

Patterns *patterns_open(const Board *board, const NetworkWeights *weights)
{
    Patterns *patterns = aligned_alloc(_Alignof(Patterns), sizeof *patterns);
    memset(patterns, 0, sizeof *patterns);
    network_prepare(&patterns->network, weights, network_palette(board->start, board->width));
    return patterns;
}

static inline bool recall(Memo *memo, uint64_t hash, int *value)
{
    uint64_t entry = atomic_load_explicit(&memo->entries[(uint16_t)hash], memory_order_relaxed);
    *value = (int16_t)entry;
    return (entry ^ hash) <= UINT16_MAX;
}

/* Returns the value as it will be recalled. */
static inline int remember(Memo *memo, uint64_t hash, int value)
{
    value = max_int(INT16_MIN, min_int(value, INT16_MAX));
    atomic_store_explicit(&memo->entries[(uint16_t)hash],
                          (hash & ~(uint64_t)UINT16_MAX) | (uint16_t)value, memory_order_relaxed);
    return value;
}

/* `hash` is of the column and its neighbours. */
static inline int guess_column(const Parent *parent, int x, uint64_t hash)
{
    Patterns *patterns = parent->patterns;
    int guess;
    if (recall(&patterns->columns, hash, &guess))
        return guess;
    guess = network_guess(&patterns->network, &parent->next[x], &parent->board->fixed[x]);
    return remember(&patterns->columns, hash, guess);
}

static void study(Parent *parent)
{
    int width = parent->board->width;
    uint64_t *hashes = parent->hashes_before;
    memset(parent->removed, 0, board_position_size(parent->board));
    memcpy(parent->next, parent->position, board_position_size(parent->board));
    board_find_joins(parent->board, parent->position, &parent->joins);
    hashes[0] = 0;
    for (int x = 0; x <= width + 1; x++)
        hashes[x + 1] = hashes[x] + column_hash(x, parent->position[x]);
    parent->guesses_before[1] = 0;
    for (int x = 1; x <= width; x++)
        parent->guesses_before[x + 1] =
            parent->guesses_before[x] + guess_column(parent, x, hashes[x + 2] - hashes[x - 1]);
}

static inline void play_removed(Parent *parent, Span span)
{
    for (int x = span.first; x <= span.last; x++)
        parent->next[x] =
            column_without(parent->position[x], parent->removed[x], parent->board->fixed[x]);
}

static inline void take_back(Parent *parent, Span span)
{
    for (int x = span.first; x <= span.last; x++) {
        parent->next[x] = parent->position[x];
        parent->removed[x] = 0;
    }
}

static int work_out_change(Parent *parent, Span span)
{
    int first = max_int(span.first - 1, 1);
    int last = min_int(span.last + 1, parent->board->width);
    uint64_t hashes[POSITION_WORDS];
    play_removed(parent, span);
    for (int x = first - 1; x <= last + 1; x++)
        hashes[x] = column_hash(x, parent->next[x]);
    int change = parent->guesses_before[first] - parent->guesses_before[last + 1];
    for (int x = first; x <= last; x++)
        change += guess_column(parent, x, hashes[x - 1] + hashes[x] + hashes[x + 1]);
    return change;
}

static inline void keep_if_likely(Parent *parent, Choice choice)
{
    int place = parent->count;
    for (; place > 0 && parent->best[place - 1].change > choice.change; place--)
        parent->best[place] = parent->best[place - 1];
    parent->best[place] = choice;
    parent->count += parent->count < LIKELY_MOVES;
}

/* Rates the parent's `removed`, and clears it. */
static inline void try_move(Parent *parent, Move move, Span span)
{
    uint64_t hash =
        parent->hashes_before[min_int(span.last + REACH, parent->board->width + 1) + 1] -
        parent->hashes_before[max_int(span.first - REACH, 0)] +
        (uint64_t)(move.x * 64 + move.shift) * 0x9e3779b97f4a7c15U;
    int change;
    if (!recall(&parent->patterns->moves, hash, &change))
        change = remember(&parent->patterns->moves, hash, work_out_change(parent, span));
    take_back(parent, span);
    int cost = is_pick_up(parent->position, move) ? 0 : NETWORK_PER_BLAST;
    keep_if_likely(parent, (Choice){change + cost, move});
}

/* Returns how many there were. */
static int try_moves(Parent *parent, int hand)
{
    const Column *position = parent->position;
    const Joins *joins = &parent->joins;
    int width = parent->board->width;
    int tried = 0;
    Cells untried[POSITION_WORDS];
    for (int x = 1; x <= width; x++)
        untried[x] = hand > 0 ? cells_occupied(position[x]) : cells_of_bombs(position[x]);
    for (int x = 1; x <= width; x++) {
        for (; untried[x]; tried++) {
            Move move = {(uint8_t)x, (uint8_t)lowest_bit(untried[x])};
            Span span = board_select(position, joins, move, parent->removed);
            if (cells_of_detonators(position[x]) & bit(move.shift)) {
                untried[x] ^= bit(move.shift);
            } else {
                for (int column = span.first; column <= span.last; column++)
                    untried[column] &= ~parent->removed[column];
            }
            try_move(parent, move, span);
        }
    }
    return tried;
}

static Child child_of(Parent *parent, Choice choice, uint64_t block_columns)
{
    int width = parent->board->width;
    Span span = board_select(parent->position, &parent->joins, choice.move, parent->removed);
    play_removed(parent, span);
    uint64_t hash = parent->hashes_before[width + 1] - parent->hashes_before[span.last + 1] +
                    parent->hashes_before[span.first];
    for (int x = span.first; x <= span.last; x++) {
        hash += column_hash(x, parent->next[x]);
        block_columns &= cells_of_blocks(parent->next[x]) ? ~(uint64_t)0 : ~bit(x);
    }
    take_back(parent, span);
    int cost = !is_pick_up(parent->position, choice.move);
    int guess = parent->guesses_before[width + 1] + choice.change - cost * NETWORK_PER_BLAST;
    return (Child){hash, choice.move, (uint8_t)cost, block_columns != 0,
                   (uint32_t)(LIKELY_ZERO + guess / (NETWORK_PER_BLAST / LIKELY_PER_BLAST))};
}

int likely_moves(Patterns *patterns, const Board *board, const Column *position, int hand,
                 Child *children, int64_t *steps)
{
    Parent parent;
    parent.patterns = patterns;
    parent.board = board;
    parent.position = position;
    parent.count = 0;
    study(&parent);
    Move forced;
    if (board_find_free_bomb(board, position, &forced))
        try_move(&parent, forced, board_select(position, &parent.joins, forced, parent.removed));
    else
        *steps += try_moves(&parent, hand);
    *steps += board->width;
    uint64_t block_columns = 0;
    for (int x = 1; x <= board->width; x++)
        block_columns |= (uint64_t)(cells_of_blocks(position[x]) != 0) << x;
    for (int i = 0; i < parent.count; i++)
        children[i] = child_of(&parent, parent.best[i], block_columns);
    return parent.count;
}
