#include "blast/solver/tolls/tolls.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/platform.h"
#include "blast/solver/tolls/pair_game.h"

enum { MOST_SHAPES = 2048, BYTES_A_MOVE = 40, BYTES_AN_OUTCOME = 8 };
enum { STEPS_WORTH_A_THREAD = 5000, LEFT_PAIR = 0, RIGHT_PAIR = 1 };
/* Tolls move in parts of a cost this fine. */
enum { FINE = 256, MOST_TOLL = 4 * COST_PER_END };
enum { MOST_REGRET = 8 * COST_PER_END, WIDEST_GAP = 2 * COST_PER_END };
/* A round moves the tolls along a column's game by this much of the gap in all. That halves in so
 * many rounds, and a toll keeps so much of its last change. */
enum { FIRST_RATE = FINE * 45 / 100, HALVING_ROUNDS = 24, KEPT_PERCENT = 75 };
_Static_assert(2 * BLAST_MAX_HEIGHT * (COST_PER_BLAST + MOST_TOLL) < FAR, "could overflow");

static void open_column(Tolls *tolls, const Board *board, const ColumnStates *states, int x)
{
    ColumnTakes *takes = &tolls->takes[x];
    takes_build(takes, states, board_pair_hangs(board, x - 1) || board_pair_hangs(board, x));
    size_t count = (size_t)states->count;
    tolls->columns[x] =
        (ColumnTolls){allocate(count, sizeof(Cost)),
                      allocate(count, sizeof(int32_t)),
                      allocate(count, sizeof(int32_t)),
                      {allocate(count, sizeof(Cost)), allocate(count, sizeof(Cost))}};
    tolls->size += takes_size(takes);
}

static void measure_pair(Tolls *tolls, const Board *board, int x)
{
    const ColumnTakes *left = &tolls->takes[x];
    const ColumnTakes *right = left + 1;
    size_t entries = (size_t)left->state_count * row_length(right);
    size_t moves = pair_moves_count(left, right, board_pair_hangs(board, x));
    size_t size = 2 * entries * sizeof(Cost) + moves * BYTES_A_MOVE;
    tolls->pass_steps += (double)(entries + moves * ENTRIES_A_MOVE) / ENTRIES_A_STEP;
    tolls->most_entries = entries > tolls->most_entries ? entries : tolls->most_entries;
    tolls->thread_size = size > tolls->thread_size ? size : tolls->thread_size;
}

/* Every pair of shapes is compared in each round, with no look at the clock. */
static bool is_tame(const ColumnTakes *takes)
{
    return takes->shape_count <= MOST_SHAPES;
}

bool tolls_open(Tolls *tolls, const Board *board, const PairTables *tables, Budget *budget)
{
    bool possible = true;
    for (int x = 1; x <= board->width && possible; x++) {
        const ColumnTakes *takes = &tolls->takes[x];
        /* A column has fewer takes than outcomes. */
        possible =
            tolls->size + tables->columns[x].after_count * BYTES_AN_OUTCOME <= budget->memory / 4;
        if (possible)
            open_column(tolls, board, &tables->columns[x], x);
        possible = possible && is_tame(takes);
        if (possible && x > 1)
            measure_pair(tolls, board, x - 1);
        possible = possible && tolls->thread_size <= budget->memory / 4 &&
                   budget_spend(budget, takes->take_count, 0);
    }
    if (!possible)
        tolls_free(tolls);
    return possible;
}

void tolls_free(Tolls *tolls)
{
    for (int x = 0; x < POSITION_WORDS; x++) {
        ColumnTolls *column = &tolls->columns[x];
        takes_free(&tolls->takes[x]);
        free(column->tolls);
        free(column->fine);
        free(column->drift);
        free(column->regrets[LEFT_PAIR]);
        free(column->regrets[RIGHT_PAIR]);
    }
    *tolls = (Tolls){0};
}

double tolls_steps(const Tolls *tolls, int rounds)
{
    return tolls->pass_steps * (1 + 2.25 * rounds);
}

/* One pass over all pairs. */
typedef struct {
    Tolls *tolls;
    const Board *board;
    Budget *budget;
    bool is_last; /* so it finds ratings, and not regrets */
    PairTables *tables;
    Cost *scratch; /* each thread's tables */
    atomic_int next_pair;
} Pass;

static void note_regrets(const ColumnTakes *takes, const Cost *prices, int best, Cost *regrets)
{
    for (int state = 0; state < takes->state_count; state++)
        regrets[state] = MOST_REGRET;
    for (int i = 0; i < takes->take_count; i++) {
        const Take *take = &takes->takes[i];
        const Take *singles = &takes->takes[takes->first_take[take->from]];
        for (uint32_t parts = take->parts; parts; parts &= parts - 1) {
            Cost *regret = &regrets[singles[lowest_bit(parts)].prefix];
            *regret = (Cost)min_int(*regret, prices[i] - best);
        }
    }
}

static void find_regrets(Pass *pass, int x, const PairMoves *moves, Cost *to_end, int thread)
{
    int best = to_end[(size_t)(moves->left->state_count - 1) * row_length(moves->right) +
                      (size_t)moves->right->state_count - 1];
    Tolls *tolls = pass->tolls;
    Cost *left =
        allocate((size_t)(moves->left->take_count + moves->right->take_count) + 1, sizeof(Cost));
    Cost *right = left + moves->left->take_count;
    if (pair_game_price_takes(moves, to_end, to_end + tolls->most_entries, left, right,
                              pass->budget, thread)) {
        note_regrets(moves->left, left, best, tolls->columns[x].regrets[RIGHT_PAIR]);
        note_regrets(moves->right, right, best, tolls->columns[x + 1].regrets[LEFT_PAIR]);
    }
    free(left);
}

/* The tables number their states in another order. */
static void write_ratings(const Pass *pass, int x, const PairMoves *moves, const Cost *to_end,
                          int thread)
{
    const ColumnStates *left = &pass->tables->columns[x];
    const ColumnStates *right = left + 1;
    bool has_blocks[MOST_COLUMN_STATES];
    for (int r = 0; r < right->count; r++)
        has_blocks[r] = cells_of_blocks(right->states[r].column) != 0;
    Rating *rating = pass->tables->ratings[x];
    for (int l = 0; l < left->count && budget_spend(pass->budget, 0, thread); l++) {
        bool left_has_blocks = cells_of_blocks(left->states[l].column) != 0;
        const Cost *row = to_end + moves->left->numbers[l] * row_length(moves->right);
        for (int r = 0; r < right->count; r++)
            *rating++ = rating_of(row[moves->right->numbers[r]], left_has_blocks | has_blocks[r]);
    }
}

/* An outer column lies in one pair, which must pay for its runs in full. */
static PairSide side_of(const Pass *pass, int x, int toll_sign)
{
    bool is_outer = x == 1 || x == pass->board->width;
    return (PairSide){&pass->tolls->takes[x], is_outer ? COST_PER_BLAST : COST_PER_END,
                      pass->tolls->columns[x].tolls, toll_sign};
}

static void solve_pairs(void *context, int thread)
{
    Pass *pass = context;
    const Board *board = pass->board;
    Cost *to_end = pass->scratch + (size_t)thread * 2 * pass->tolls->most_entries;
    for (int x; (x = ++pass->next_pair) < board->width && !pass->budget->spent;) {
        PairMoves moves;
        pair_moves_list(&moves, side_of(pass, x, -1), side_of(pass, x + 1, 1),
                        board_pair_hangs(board, x));
        if (pair_game_solve(&moves, to_end, pass->budget, thread)) {
            if (pass->is_last)
                write_ratings(pass, x, &moves, to_end, thread);
            else
                find_regrets(pass, x, &moves, to_end, thread);
        }
        pair_moves_free(&moves);
    }
}

static int within(int value, int most)
{
    return max_int(-most, min_int(value, most));
}

/* A part that only one of a column's pairs wants to take gets dearer for that one and cheaper for
 * the other, until they agree. */
static void move_tolls(Tolls *tolls, const Board *board)
{
    /* So that the ratings of a whole position cannot add up to less than a rating holds. */
    int most =
        FINE * min_int(MOST_TOLL, MOST_COST / 2 / max_int(board->most_moves, 1) - COST_PER_END);
    tolls->rounds++;
    for (int x = 2; x < board->width; x++) {
        ColumnTolls *column = &tolls->columns[x];
        int parts = count_cells(cells_starting_parts(board->start[x]));
        int rate =
            FIRST_RATE * HALVING_ROUNDS / (HALVING_ROUNDS + tolls->rounds) / max_int(parts, 2);
        for (int state = 0; state < tolls->takes[x].state_count; state++) {
            int gap = column->regrets[RIGHT_PAIR][state] - column->regrets[LEFT_PAIR][state];
            column->drift[state] = column->drift[state] * KEPT_PERCENT / 100 +
                                   max_int(rate, 1) * within(gap, WIDEST_GAP);
            column->fine[state] = within(column->fine[state] + column->drift[state], most);
            column->tolls[state] = (Cost)(column->fine[state] / FINE);
        }
    }
}

void tolls_run(Tolls *tolls, const Board *board, int rounds, PairTables *tables, Budget *budget)
{
    int threads = min_int(budget_threads(budget, 0), board->width - 1);
    while (threads > 1 && ((size_t)threads * tolls->thread_size > budget->memory / 4 ||
                           threads * STEPS_WORTH_A_THREAD > tolls_steps(tolls, 1)))
        threads--;
    Cost *scratch = allocate_scratch((size_t)threads * 2 * tolls->most_entries, sizeof *scratch);
    pair_tables_allocate(tables, board);
    for (int round = 0; round <= rounds && !budget->spent; round++) {
        Pass pass = {tolls, board, budget, round == rounds, tables, scratch};
        platform_run_parallel(threads, solve_pairs, &pass);
        if (round < rounds && !budget->spent)
            move_tolls(tolls, board);
    }
    free(scratch);
    tables->ready = !budget->spent;
    tables->tolled = true;
}
