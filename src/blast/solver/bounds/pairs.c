#include "blast/solver/bounds/pairs.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/platform.h"

/* How much a guess makes of each measure. Seeds depend on these, so they may never change. */
enum {
    BOUND_WEIGHT = 2,
    STRICT_WEIGHT = 6,
    SURPRISE_WEIGHT = 4, /* for each bit */
};

/* Playing a pair as if it were the whole map, with moves picked evenly, takes some number of
 * blasts. Its chance is the mean of ODDS_AGAINST_A_BLAST to the minus that number, so it is high
 * when short games are not only possible but many. A power of two multiplies exactly, so a fused
 * multiply-add changes nothing, and every processor with IEEE floats gives the same. */
enum { BITS_A_BLAST = 4, ODDS_AGAINST_A_BLAST = 1 << BITS_A_BLAST };
_Static_assert(-2 * MOST_PARTS * BITS_A_BLAST >= FLT_MIN_EXP, "a chance could underflow");

/* The upper half of a float. Read as a number, it is close to a logarithm. */
typedef uint16_t Chance;

enum { CERTAIN = 0x3f80, CHANCE_PER_BIT = 0x80 };

static Chance chance_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (Chance)((bits + 0x8000) >> 16);
}

static float value_of(Chance chance)
{
    uint32_t bits = (uint32_t)chance << 16;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Parts of the left and the right column. */
typedef struct {
    unsigned left;
    unsigned right;
} Parts;

typedef struct {
    uint8_t ends;        /* the lower bound */
    uint8_t strict_ends; /* if the rest of the map joined no groups */
    Chance chance;
} Solved;

typedef struct {
    const ColumnStates *left;
    const ColumnStates *right;
    /* At the map's edge nothing can join groups from outside, and the edge's own ends count here.
     */
    bool left_is_edge;
    bool right_is_edge;
    Solved *solved;

    const ColumnState *left_state;
    const ColumnState *right_state;
    int ends;
    int strict_ends;
    float chances; /* summed over the moves, each as if it were a blast */
    int moves;
} Pair;

static Solved solved_without(const Pair *pair, Parts parts)
{
    int left = pair->left->after[pair->left_state->outcomes + parts.left];
    int right = pair->right->after[pair->right_state->outcomes + parts.right];
    return pair->solved[left * pair->right->count + right];
}

static int ends_of(const Pair *pair, Parts parts)
{
    return (!parts.left != !parts.right) + (parts.left && pair->left_is_edge) +
           (parts.right && pair->right_is_edge);
}

static void try_blast(Pair *pair, Parts parts)
{
    pair->ends = min_int(pair->ends, ends_of(pair, parts) + solved_without(pair, parts).ends);
}

static inline void try_move(Pair *pair, Parts parts, int ends, float odds)
{
    Solved after = solved_without(pair, parts);
    pair->ends = min_int(pair->ends, ends + after.ends);
    pair->strict_ends = min_int(pair->strict_ends, ends + after.strict_ends);
    pair->chances += odds * value_of(after.chance);
    pair->moves++;
}

static inline void try_group(Pair *pair, Parts parts)
{
    try_move(pair, parts, ends_of(pair, parts), 1);
}

static void try_pick_up(Pair *pair, Parts parts)
{
    try_move(pair, parts, 0, ODDS_AGAINST_A_BLAST);
}

/* The groups that have parts on both sides, from the bottom up. */
static int find_crossings(const Pair *pair, Parts *crossings)
{
    int count = 0;
    Cells touching = cells_matching(pair->left_state->column, pair->right_state->column);
    for (; touching; touching &= touching - 1) {
        int y = lowest_bit(touching) / CELL_BITS;
        Parts parts = {1U << pair->left_state->part_at[y], 1U << pair->right_state->part_at[y]};
        Parts *last = &crossings[max_int(count - 1, 0)];
        if (count > 0 && (last->left & parts.left || last->right & parts.right))
            *last = (Parts){last->left | parts.left, last->right | parts.right};
        else
            crossings[count++] = parts;
    }
    return count;
}

/* Tries `parts` together with each subset of `extra`, but never nothing. */
static inline void try_with_subsets(Pair *pair, Parts parts, Parts extra)
{
    Parts added = extra;
    do {
        if (parts.left | added.left | added.right)
            try_blast(pair, (Parts){parts.left | added.left, parts.right | added.right});
        added.left = (added.left - !added.right) & extra.left;
        added.right = (added.right - 1) & extra.right;
    } while ((added.left ^ extra.left) | (added.right ^ extra.right));
}

/* The rest of the map may join any groups of one colour, so the bound lets one blast take any set
 * of them. To take some on both sides, it must take one that crosses. */
static inline void try_joining(Pair *pair, int colour, Parts singles, const Parts *all_crossings,
                               int all_count)
{
    Parts own = {pair->left_state->parts_of[colour], pair->right_state->parts_of[colour]};
    Parts joinable = {pair->left_is_edge ? 0 : singles.left & own.left,
                      pair->right_is_edge ? 0 : singles.right & own.right};
    if (joinable.left & (joinable.left - 1))
        try_with_subsets(pair, (Parts){0}, (Parts){joinable.left, 0});
    if (joinable.right & (joinable.right - 1))
        try_with_subsets(pair, (Parts){0}, (Parts){0, joinable.right});
    if (!(own.left & ~singles.left))
        return;
    Parts crossings[MOST_PARTS + 1];
    int count = 0;
    for (int i = 0; i < all_count; i++) {
        crossings[count] = all_crossings[i];
        count += (all_crossings[i].left & own.left) != 0;
    }
    Parts taken = {0};
    for (uint64_t i = 1; i < bit(count); i++) {
        Parts toggled = crossings[lowest_bit(i)];
        taken = (Parts){taken.left ^ toggled.left, taken.right ^ toggled.right};
        try_with_subsets(pair, taken, joinable);
    }
}

static unsigned runs_of(const ColumnState *state)
{
    unsigned runs = 0;
    for (int colour = 0; colour < BLAST_COLOURS; colour++)
        runs |= state->parts_of[colour];
    return runs;
}

/* Detonators are treated like bombs here. The bound is only used once none is left. */
static Solved solve_pair(Pair *pair)
{
    if (!cells_of_blocks(pair->left_state->column) && !cells_of_blocks(pair->right_state->column))
        return (Solved){.chance = CERTAIN};
    pair->ends = pair->strict_ends = UINT8_MAX;
    pair->chances = 0;
    pair->moves = 0;
    Parts crossings[BLAST_MAX_HEIGHT];
    int count = find_crossings(pair, crossings);
    Parts singles = {runs_of(pair->left_state), runs_of(pair->right_state)};
    for (int i = 0; i < count; i++) {
        singles = (Parts){singles.left ^ crossings[i].left, singles.right ^ crossings[i].right};
        try_group(pair, crossings[i]);
    }
    for (unsigned left = singles.left; left; left &= left - 1)
        try_group(pair, (Parts){left & -left, 0});
    for (unsigned right = singles.right; right; right &= right - 1)
        try_group(pair, (Parts){0, right & -right});
    for (int colour = 0; colour < BLAST_COLOURS; colour++)
        try_joining(pair, colour, singles, crossings, count);
    for (unsigned left = pair->left_state->devices; left; left &= left - 1)
        try_pick_up(pair, (Parts){left & -left, 0});
    for (unsigned right = pair->right_state->devices; right; right &= right - 1)
        try_pick_up(pair, (Parts){0, right & -right});
    return (Solved){(uint8_t)pair->ends, (uint8_t)pair->strict_ends,
                    chance_of(pair->chances / (float)(ODDS_AGAINST_A_BLAST * pair->moves))};
}

/* A column that lies in two pairs must count once, so each takes off half of its own surprise. */
static Rating rate_solved(const Pair *pair, Solved both, Solved left_alone, Solved right_alone)
{
    int twice_surprise = 2 * (CERTAIN - both.chance) -
                         (pair->left_is_edge ? 0 : CERTAIN - left_alone.chance) -
                         (pair->right_is_edge ? 0 : CERTAIN - right_alone.chance);
    return rating_of(COST_PER_END * both.ends,
                     BOUND_WEIGHT * both.ends + STRICT_WEIGHT * both.strict_ends +
                         (SURPRISE_WEIGHT * twice_surprise + CHANCE_PER_BIT) /
                             (2 * CHANCE_PER_BIT));
}

static size_t entries_of(const PairTables *tables, int x)
{
    return (size_t)tables->columns[x].count * (size_t)tables->columns[x + 1].count;
}

typedef struct {
    PairTables *tables;
    const Board *board;
    Budget *budget;
    atomic_int next_pair;
} Builder;

static void build_pair(Builder *builder, int x, int thread)
{
    PairTables *tables = builder->tables;
    Rating *ratings = tables->ratings[x];
    /* The map's edges are counted in the pairs beside them. */
    if (x == 0 || x == builder->board->width)
        return;
    Pair pair = {&tables->columns[x], &tables->columns[x + 1], x == 1,
                 x + 1 == builder->board->width, allocate(entries_of(tables, x), sizeof(Solved))};
    for (int left = 0, entry = 0; left < pair.left->count; left++) {
        if (!budget_spend(builder->budget, (int64_t)pair.right->count * STEPS_PER_ENTRY, thread))
            break;
        pair.left_state = &pair.left->states[left];
        for (int right = 0; right < pair.right->count; right++, entry++) {
            pair.right_state = &pair.right->states[right];
            pair.solved[entry] = solve_pair(&pair);
            /* State 0 is the empty column. */
            ratings[entry] = rate_solved(&pair, pair.solved[entry], pair.solved[entry - right],
                                         pair.solved[right]);
        }
    }
    free(pair.solved);
}

static void build_pairs(void *context, int thread)
{
    Builder *builder = context;
    for (int x; (x = builder->next_pair++) <= builder->board->width;)
        build_pair(builder, x, thread);
}

int64_t pair_tables_measure(PairTables *tables, const Board *board, Budget *budget)
{
    bool possible = board->fan_count == 0 && board->width >= 2;
    int64_t entries = 0;
    int64_t size = 0;
    for (int x = 0; x <= board->width + 1 && possible; x++) {
        ColumnStates *states = &tables->columns[x];
        possible = column_states_build(states, board->start[x], board->fixed[x]);
        entries += x > 0 ? (int64_t)entries_of(tables, x - 1) : 0;
        size += (int64_t)(states->capacity * STATE_BYTES + (size_t)states->count * PART_SET_BYTES +
                          (states->after_capacity + bit(COLUMN_SLOT_BITS)) * sizeof(uint16_t));
        possible &= budget_spend(budget, (int64_t)states->after_count / 2, 0) &&
                    size + entries * (int64_t)(sizeof(Rating) + sizeof(Solved)) <=
                        (int64_t)(budget->memory / 4);
    }
    if (!possible) {
        pair_tables_free(tables);
        return 0;
    }
    tables->size = (size_t)(size + entries * (int64_t)sizeof(Rating));
    return entries;
}

/* The sets of runs of one colour that a state offers, on average. */
static double usual_subsets(const ColumnStates *states)
{
    uint64_t subsets = 0;
    for (int i = 0; i < states->count; i++) {
        for (int colour = 0; colour < BLAST_COLOURS; colour++)
            subsets += bit(count_bits(states->states[i].parts_of[colour])) - 1;
    }
    return (double)subsets / states->count;
}

double pair_tables_effort(const PairTables *tables, const Board *board)
{
    /* In the time that trying one subset takes. */
    enum { ENTRY_TIME = 20, STEP_TIME = 30 };
    double effort = 0;
    for (int x = 1; x < board->width; x++) {
        double subsets =
            usual_subsets(&tables->columns[x]) + usual_subsets(&tables->columns[x + 1]);
        effort += (double)entries_of(tables, x) * (ENTRY_TIME + subsets) / STEP_TIME;
    }
    return effort;
}

void pair_tables_allocate(PairTables *tables, const Board *board)
{
    for (int x = 0; x <= board->width; x++) {
        if (!tables->ratings[x])
            tables->ratings[x] = allocate(entries_of(tables, x), sizeof(Rating));
    }
}

void pair_tables_build(PairTables *tables, const Board *board, Budget *budget)
{
    Builder builder = {tables, board, budget};
    pair_tables_allocate(tables, board);
    platform_run_parallel(min_int(budget_threads(budget, 0), board->width), build_pairs, &builder);
    tables->ready = !budget->spent;
}

void pair_tables_free(PairTables *tables)
{
    for (int x = 0; x < POSITION_WORDS; x++) {
        column_states_free(&tables->columns[x]);
        free(tables->ratings[x]);
    }
    *tables = (PairTables){0};
}
