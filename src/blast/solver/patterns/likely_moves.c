#include "blast/solver/patterns/likely_moves.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A column's guess depends on its neighbours, so a move's depends on columns this far from it. */
enum { REACH = 2 };
/* No move is followed that looks this much worse than the best. */
enum { HOPELESS = 3 * NETWORK_PER_BLAST / 2 };
/* No move is looked for where the lean alone would make it look this much worse than the best. */
enum { OUT_OF_SIGHT = NETWORK_PER_BLAST / 4, COLUMNS_RATED_AT_ONCE = 3 };
/* So that a step takes about as long here as in the other searches. */
enum { STEPS_A_CHOICE = 5, STEPS_A_COLUMN = 2 };

typedef struct {
    uint64_t hash; /* of the move and the columns within its reach */
    int change;    /* of the guess, with the move's own blast */
    Move move;
    uint8_t first; /* the columns that it touches */
    uint8_t last;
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
    int count;
    int rated;
    const Choice *best; /* of those; NULL while there is none */
    int best_score;
    Choice choices[BLAST_MAX_CELLS];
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

/* Sets `next`. */
static inline Span play(Parent *parent, Move move)
{
    Span span = board_select(parent->position, &parent->joins, move, parent->removed);
    for (int x = span.first; x <= span.last; x++)
        parent->next[x] =
            column_without(parent->position[x], parent->removed[x], parent->board->fixed[x]);
    return span;
}

static inline void take_back(Parent *parent, Span span)
{
    for (int x = span.first; x <= span.last; x++) {
        parent->next[x] = parent->position[x];
        parent->removed[x] = 0;
    }
}

static int work_out_change(Parent *parent, Move move)
{
    Span span = play(parent, move);
    int first = max_int(span.first - 1, 1);
    int last = min_int(span.last + 1, parent->board->width);
    uint64_t hashes[POSITION_WORDS];
    for (int x = first - 1; x <= last + 1; x++)
        hashes[x] = column_hash(x, parent->next[x]);
    int change = parent->guesses_before[first] - parent->guesses_before[last + 1];
    for (int x = first; x <= last; x++)
        change += guess_column(parent, x, hashes[x - 1] + hashes[x] + hashes[x + 1]);
    take_back(parent, span);
    return change + (is_pick_up(parent->position, move) ? 0 : NETWORK_PER_BLAST);
}

static inline void add_choice(Parent *parent, Move move, Span span)
{
    uint64_t hash =
        parent->hashes_before[min_int(span.last + REACH, parent->board->width + 1) + 1] -
        parent->hashes_before[max_int(span.first - REACH, 0)] +
        (uint64_t)(move.x * 64 + move.shift) * 0x9e3779b97f4a7c15U;
    __builtin_prefetch(&parent->patterns->moves.entries[(uint16_t)hash]);
    parent->choices[parent->count++] =
        (Choice){hash, 0, move, (uint8_t)span.first, (uint8_t)span.last};
}

static inline void add_each_alone(Parent *parent, int x, Cells cells)
{
    for (; cells; cells &= cells - 1)
        add_choice(parent, (Move){(uint8_t)x, (uint8_t)lowest_bit(cells)}, (Span){x, x});
}

/* Rates the choices that were added since the last time, and notes the best. */
static void rate_choices(Parent *parent, int lean)
{
    Memo *memo = &parent->patterns->moves;
    for (; parent->rated < parent->count; parent->rated++) {
        Choice *choice = &parent->choices[parent->rated];
        if (!recall(memo, choice->hash, &choice->change))
            choice->change = remember(memo, choice->hash, work_out_change(parent, choice->move));
        int score = choice->change + lean * choice->first;
        parent->best = score < parent->best_score ? choice : parent->best;
        parent->best_score = min_int(parent->best_score, score);
    }
}

/* Those that start in column x. Groups do not overlap, so `listed` can hold them all. */
static void add_groups(Parent *parent, int x, Cells *listed)
{
    for (Cells seeds; (seeds = parent->joins.right[x] & ~listed[x]);) {
        listed[x] |= seeds & -seeds;
        add_choice(parent, (Move){(uint8_t)x, (uint8_t)lowest_bit(seeds)},
                   board_flood(&parent->joins, listed, bit(x)));
    }
    add_each_alone(parent, x, cells_starting_runs(parent->position[x]) & ~listed[x]);
}

static void add_detonations(Parent *parent, int x)
{
    for (Cells cells = cells_of_detonators(parent->position[x]); cells; cells &= cells - 1) {
        Move move = {(uint8_t)x, (uint8_t)lowest_bit(cells)};
        Span span = board_detonate(parent->position, &parent->joins, move, parent->removed);
        add_choice(parent, move, span);
        take_back(parent, span);
    }
}

/* Whether moves from column x on are too far right to beat the best, or to be its rivals. */
static bool is_past_the_best(const Parent *parent, int x, int lean)
{
    const Choice *best = parent->best;
    return best && x > best->last + REACH && lean * (x - best->first) > OUT_OF_SIGHT;
}

static void add_blasts(Parent *parent, int lean)
{
    Cells listed[POSITION_WORDS] = {0};
    int end = 1;
    for (; end <= parent->board->width && !is_past_the_best(parent, end, lean); end++) {
        add_groups(parent, end, listed);
        /* Rating lags behind, to give the memo's entries time to arrive from memory. */
        if (end % COLUMNS_RATED_AT_ONCE == 0)
            rate_choices(parent, lean);
    }
    for (int x = 1; x < end; x++)
        add_detonations(parent, x);
}

static void add_choices(Parent *parent, Turn turn)
{
    Move forced;
    if (parent->board->bombs && board_find_free_bomb(parent->board, parent->position, &forced)) {
        add_each_alone(parent, forced.x, bit(forced.shift));
        return;
    }
    for (int x = 1; x <= parent->board->width && parent->board->bombs; x++)
        add_each_alone(parent, x, cells_of_bombs(parent->position[x]));
    if (turn.hand > 0)
        add_blasts(parent, turn.lean);
}

/* A move that is out of the best one's reach can as well be made after it. Leaving those for later
 * keeps a beam from filling with the same moves in other orders. Returns how many it kept. */
static int keep_rivals(Parent *parent, Choice best, int most, Choice *kept)
{
    int near = 0;
    for (int i = 0; i < parent->count; i++) {
        Choice choice = parent->choices[i];
        parent->choices[near] = choice;
        near += (choice.first <= best.last + REACH) & (choice.last >= best.first - REACH) &
                (choice.change < best.change + HOPELESS);
    }
    int count = 0;
    for (const Choice *choice = parent->choices; choice < parent->choices + near; choice++) {
        int place = count;
        for (; place > 0 && kept[place - 1].change > choice->change; place--)
            kept[place] = kept[place - 1];
        kept[place] = *choice;
        count += count < most;
    }
    return count;
}

static Child child_of(Parent *parent, Choice choice, uint64_t block_columns)
{
    int width = parent->board->width;
    Span span = play(parent, choice.move);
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

int likely_moves(Patterns *patterns, const Board *board, const Column *position, Turn turn,
                 Child *children, int64_t *steps)
{
    Parent parent;
    parent.patterns = patterns;
    parent.board = board;
    parent.position = position;
    parent.count = 0;
    parent.rated = 0;
    parent.best = NULL;
    parent.best_score = INT_MAX;
    study(&parent);
    add_choices(&parent, turn);
    rate_choices(&parent, turn.lean);
    *steps += parent.count * STEPS_A_CHOICE + board->width * STEPS_A_COLUMN;
    if (!parent.best)
        return 0;
    Choice kept[MOST_LIKELY_MOVES + 1];
    int count = keep_rivals(&parent, *parent.best, turn.most, kept);
    uint64_t block_columns = 0;
    for (int x = 1; x <= board->width; x++)
        block_columns |= (uint64_t)(cells_of_blocks(position[x]) != 0) << x;
    for (int i = 0; i < count; i++)
        children[i] = child_of(&parent, kept[i], block_columns);
    return count;
}
