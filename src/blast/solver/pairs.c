#include "blast/solver/pairs.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/platform.h"

/* How much a guess makes of each count of ends: those of the groups as they stand, those that the
 * pair would have if it were the whole map, and the lower bound. Fitted on random maps. */
enum {
    STANDING_WEIGHT = 3,
    ALONE_WEIGHT = 5,
    BOUND_WEIGHT = 4,
    PLAIN_STANDING_WEIGHT = 8,
    PLAIN_BOUND_WEIGHT = 4
};

static int standing_ends(Column left, Column right)
{
    return count_cells(cells_starting_runs(left) + cells_starting_runs(right)) -
           2 * count_cells(cells_starting_contacts(left, right));
}

static Rating rating_of(int ends, int guess)
{
    return (Rating)ends | (Rating)max_int(guess, 0) << RATING_SHIFT;
}

Rating rate_pair(Column left, Column right)
{
    /* A colour that only one side has must end here. */
    int ends = count_cells(column_colours(left) ^ column_colours(right));
    return rating_of(ends, PLAIN_STANDING_WEIGHT * standing_ends(left, right) +
                               PLAIN_BOUND_WEIGHT * ends);
}

/* Parts of the left and the right column. */
typedef struct {
    unsigned left;
    unsigned right;
} Parts;

typedef struct {
    uint8_t ends;  /* the lower bound */
    uint8_t alone; /* blasts, if the pair were the whole map */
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
    int alone;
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

static void try_group(Pair *pair, Parts parts)
{
    try_blast(pair, parts);
    pair->alone = min_int(pair->alone, 1 + solved_without(pair, parts).alone);
}

static void try_pick_up(Pair *pair, Parts parts)
{
    Solved after = solved_without(pair, parts);
    pair->ends = min_int(pair->ends, after.ends);
    pair->alone = min_int(pair->alone, after.alone);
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
static void try_with_subsets(Pair *pair, Parts parts, Parts extra)
{
    for (unsigned left = extra.left;; left = (left - 1) & extra.left) {
        for (unsigned right = extra.right;; right = (right - 1) & extra.right) {
            if (parts.left | left | right)
                try_blast(pair, (Parts){parts.left | left, parts.right | right});
            if (!right)
                break;
        }
        if (!left)
            break;
    }
}

/* The rest of the map may join any groups of one colour, so the bound lets one blast take any set
 * of them. To take some on both sides, it must take one that crosses. */
static void try_colour(Pair *pair, int colour, const Parts *all_crossings, int all_count)
{
    Parts singles = {pair->left_state->parts_of[colour], pair->right_state->parts_of[colour]};
    Parts crossings[MOST_PARTS];
    int count = 0;
    for (int i = 0; i < all_count; i++) {
        if (all_crossings[i].left & singles.left) {
            crossings[count++] = all_crossings[i];
            singles = (Parts){singles.left ^ all_crossings[i].left,
                              singles.right ^ all_crossings[i].right};
            try_group(pair, all_crossings[i]);
        }
    }
    for (unsigned left = singles.left; left; left &= left - 1)
        try_group(pair, (Parts){left & -left, 0});
    for (unsigned right = singles.right; right; right &= right - 1)
        try_group(pair, (Parts){0, right & -right});

    Parts joinable = {pair->left_is_edge ? 0 : singles.left,
                      pair->right_is_edge ? 0 : singles.right};
    if (joinable.left & (joinable.left - 1))
        try_with_subsets(pair, (Parts){0}, (Parts){joinable.left, 0});
    if (joinable.right & (joinable.right - 1))
        try_with_subsets(pair, (Parts){0}, (Parts){0, joinable.right});
    Parts taken = {0};
    for (uint64_t i = 1; i < bit(count); i++) {
        Parts toggled = crossings[lowest_bit(i)];
        taken = (Parts){taken.left ^ toggled.left, taken.right ^ toggled.right};
        try_with_subsets(pair, taken, joinable);
    }
}

/* Detonators are treated like bombs here. The bound is only used once none is left. */
static Solved solve_pair(Pair *pair)
{
    if (!cells_of_blocks(pair->left_state->column) && !cells_of_blocks(pair->right_state->column))
        return (Solved){0};
    pair->ends = pair->alone = UINT8_MAX;
    Parts crossings[BLAST_MAX_HEIGHT];
    int count = find_crossings(pair, crossings);
    for (int colour = 0; colour < BLAST_COLOURS; colour++) {
        if (pair->left_state->parts_of[colour] | pair->right_state->parts_of[colour])
            try_colour(pair, colour, crossings, count);
    }
    for (unsigned left = pair->left_state->devices; left; left &= left - 1)
        try_pick_up(pair, (Parts){left & -left, 0});
    for (unsigned right = pair->right_state->devices; right; right &= right - 1)
        try_pick_up(pair, (Parts){0, right & -right});
    return (Solved){(uint8_t)pair->ends, (uint8_t)pair->alone};
}

static Rating rate_solved(const Pair *pair, Solved solved)
{
    Column left = pair->left_state->column;
    Column right = pair->right_state->column;
    int standing = standing_ends(left, right) + (pair->left_is_edge ? standing_ends(0, left) : 0) +
                   (pair->right_is_edge ? standing_ends(right, 0) : 0);
    int alone = 2 * solved.alone - (pair->left_is_edge ? 0 : pair->left_state->moves) -
                (pair->right_is_edge ? 0 : pair->right_state->moves);
    return rating_of(solved.ends, STANDING_WEIGHT * standing + ALONE_WEIGHT * alone +
                                      BOUND_WEIGHT * solved.ends);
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
    Rating *ratings = tables->ratings[x] = allocate(entries_of(tables, x), sizeof(Rating));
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
            ratings[entry] = rate_solved(&pair, pair.solved[entry]);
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
        size += (int64_t)(states->capacity * sizeof(ColumnState) +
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

void pair_tables_build(PairTables *tables, const Board *board, Budget *budget)
{
    Builder builder = {tables, board, budget};
    platform_run_parallel(min_int(budget->control->threads, board->width), build_pairs, &builder);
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
