#include "blast/solver/tolls/probe.h"

#include <stdlib.h>

#include "base/memory.h"

enum { LEFT, RIGHT, STEPS_A_POSITION = 4, USUAL_GROWTH = 4, ENDS_OFFSET = 128 };

typedef struct {
    Column columns[2];
    uint8_t counts[2][BLAST_COLOURS + 1]; /* of blocks, by colour */
    int least;                            /* the ends that the counts alone call for */
} Pair;

typedef struct {
    Cells fixed[2];
    int run_ends[2]; /* what a run costs */
    /* The ends that a colour calls for, by how many blocks of it each column holds. */
    int8_t least[BLAST_MAX_HEIGHT + 1][BLAST_MAX_HEIGHT + 1];
    /* Hashes of pairs, each with the ends that proved too few for it in its low byte. */
    uint64_t *failures;
    size_t mask;
    Budget *budget;
    int64_t steps;
    int64_t reported;
    int64_t most_steps;
    bool stopped;
} Search;

/* A move with more than one contact costs less than nothing. Between two contacts lies a row in
 * which only one column has the colour, so each further contact uses up three blocks. */
static int least_ends(const int run_ends[2], int left, int right)
{
    if (left == 0 || right == 0)
        return (left > 0) * run_ends[LEFT] + (right > 0) * run_ends[RIGHT];
    int further = min_int(min_int(left, right) - 1, (left + right - 2) / 3);
    /* It also adds a run, which gains only in an inner column, and needs two blocks in the other.
     */
    int gaining =
        (run_ends[LEFT] == 1 ? (right - 1) / 2 : 0) + (run_ends[RIGHT] == 1 ? (left - 1) / 2 : 0);
    return run_ends[LEFT] + run_ends[RIGHT] - 2 - min_int(further, gaining);
}

static void prepare(Search *search, Pair *pair, const Board *board, int x)
{
    *pair = (Pair){{board->start[x], board->start[x + 1]}};
    for (int side = LEFT; side <= RIGHT; side++) {
        search->fixed[side] = board->fixed[x + side];
        search->run_ends[side] = x + side == 1 || x + side == board->width ? 2 : 1;
        for (Cells cells = cells_of_blocks(pair->columns[side]); cells; cells &= cells - 1)
            pair->counts[side][pair->columns[side] >> lowest_bit(cells) & CELL_MASK]++;
    }
    for (int left = 0; left <= BLAST_MAX_HEIGHT; left++) {
        for (int right = 0; right <= BLAST_MAX_HEIGHT; right++)
            search->least[left][right] = (int8_t)least_ends(search->run_ends, left, right);
    }
    for (int colour = 1; colour <= BLAST_COLOURS; colour++)
        pair->least += search->least[pair->counts[LEFT][colour]][pair->counts[RIGHT][colour]];
}

/* A position that is within the limit by its counts. */
typedef struct {
    Pair pair;
    int ends; /* left to spend */
    uint64_t hash;
} Next;

/* Returns the end of the list. The colour is 0 for a bomb. */
static inline Next *add_move(const Search *search, const Pair *pair, Cells left, Cells right,
                             int colour, int ends, Next *next)
{
    int had[2] = {pair->counts[LEFT][colour], pair->counts[RIGHT][colour]};
    int has[2] = {had[LEFT] - (colour ? count_cells(left) : 0),
                  had[RIGHT] - (colour ? count_cells(right) : 0)};
    int least =
        pair->least - search->least[had[LEFT]][had[RIGHT]] + search->least[has[LEFT]][has[RIGHT]];
    if (least > ends)
        return next;
    Pair *after = &next->pair;
    *after = *pair;
    after->columns[LEFT] = column_without(pair->columns[LEFT], left, search->fixed[LEFT]);
    after->columns[RIGHT] = column_without(pair->columns[RIGHT], right, search->fixed[RIGHT]);
    after->counts[LEFT][colour] = (uint8_t)has[LEFT];
    after->counts[RIGHT][colour] = (uint8_t)has[RIGHT];
    after->least = least;
    next->ends = ends;
    next->hash = scrambled(scrambled(after->columns[LEFT]) + after->columns[RIGHT]);
    __builtin_prefetch(&search->failures[next->hash & search->mask]);
    return next + 1;
}

static Next *list_moves(const Search *search, const Pair *pair, int ends, Next *next)
{
    const Column *columns = pair->columns;
    Cells up[2] = {cells_joined_up(columns[LEFT]), cells_joined_up(columns[RIGHT])};
    Cells starts[2] = {cells_starting_runs(columns[LEFT]), cells_starting_runs(columns[RIGHT])};
    Cells touching = cells_matching(columns[LEFT], columns[RIGHT]);
    for (Cells contacts = touching; contacts;) {
        Cells left = 0;
        Cells right = 0;
        for (Cells seeds = contacts & -contacts; seeds & ~(left & right);
             seeds = (left | right) & touching) {
            left = whole_runs(seeds, up[LEFT]);
            right = whole_runs(seeds, up[RIGHT]);
        }
        int left_runs = count_cells(left & starts[LEFT]);
        int right_runs = count_cells(right & starts[RIGHT]);
        int cost = left_runs * search->run_ends[LEFT] + right_runs * search->run_ends[RIGHT] -
                   2 * (left_runs + right_runs - 1);
        int colour = (int)(columns[LEFT] >> lowest_bit(left) & CELL_MASK);
        next = add_move(search, pair, left, right, colour, ends - cost, next);
        contacts &= ~left;
        starts[LEFT] &= ~left;
        starts[RIGHT] &= ~right;
    }
    for (int side = LEFT; side <= RIGHT; side++) {
        for (Cells lone = starts[side]; lone; lone &= lone - 1) {
            Cells run = runs_upwards(lone & -lone, up[side]);
            int colour = (int)(columns[side] >> lowest_bit(lone) & CELL_MASK);
            next = add_move(search, pair, side == LEFT ? run : 0, side == RIGHT ? run : 0, colour,
                            ends - search->run_ends[side], next);
        }
        for (Cells bombs = cells_of_bombs(columns[side]); bombs; bombs &= bombs - 1) {
            Cells bomb = bombs & -bombs;
            next = add_move(search, pair, side == LEFT ? bomb : 0, side == RIGHT ? bomb : 0, 0,
                            ends, next);
        }
    }
    return next;
}

/* False only if it is proved that the pair cannot be cleared for so few ends. */
static bool may_clear(Search *search, const Pair *pair, int ends)
{
    if (!cells_of_blocks(pair->columns[LEFT]) && !cells_of_blocks(pair->columns[RIGHT]))
        return true;
    search->steps += STEPS_A_POSITION;
    if (search->steps - search->reported >= STEPS_BETWEEN_CHECKS) {
        search->stopped = !budget_spend(search->budget, search->steps - search->reported, 0) ||
                          search->steps > search->most_steps;
        search->reported = search->steps;
        if (search->stopped)
            return true;
    }
    Next moves[2 * BLAST_MAX_HEIGHT];
    const Next *end = list_moves(search, pair, ends, moves);
    for (const Next *next = moves; next < end; next++) {
        uint64_t *failure = &search->failures[next->hash & search->mask];
        uint64_t entry = (next->hash & ~(uint64_t)UINT8_MAX) | (uint8_t)(next->ends + ENDS_OFFSET);
        if ((*failure ^ entry) <= UINT8_MAX && *failure >= entry)
            continue;
        if (may_clear(search, &next->pair, next->ends))
            return true;
        *failure = entry;
    }
    return false;
}

/* Tries to prove that the pair needs one more end than is known. */
static void search_pair(Probe *probe, const Board *board, int x, int64_t most_steps, Budget *budget)
{
    Search search = {.budget = budget, .most_steps = most_steps};
    Pair pair;
    prepare(&search, &pair, board, x);
    size_t slots = 1 << 8;
    while ((int64_t)slots < probe->last_steps[x] * 2 && slots * 64 <= budget->memory)
        slots *= 2;
    search.failures = allocate(slots, sizeof *search.failures);
    search.mask = slots - 1;
    bool may = may_clear(&search, &pair, probe->ends[x]);
    budget_spend(budget, search.steps - search.reported, 0);
    free(search.failures);
    probe->ends[x] += !may;
    probe->finished[x] = may && !search.stopped;
    probe->last_steps[x] = search.steps;
}

static void start(Probe *probe, const Board *board)
{
    for (int x = 1; x < board->width; x++) {
        Search search;
        Pair pair;
        prepare(&search, &pair, board, x);
        probe->ends[x] = pair.least;
        /* The search takes one connected piece at a time, which is not enough in mid-air. */
        probe->finished[x] = board_pair_hangs(board, x);
    }
    probe->started = true;
}

/* 0 if all are finished. */
static int cheapest_pair(const Probe *probe, const Board *board)
{
    int cheapest = 0;
    for (int x = 1; x < board->width; x++) {
        if (!probe->finished[x] &&
            (!cheapest || probe->last_steps[x] < probe->last_steps[cheapest]))
            cheapest = x;
    }
    return cheapest;
}

bool probe_is_finished(const Probe *probe, const Board *board)
{
    return probe->started && !cheapest_pair(probe, board);
}

int probe_run(Probe *probe, const Board *board, int64_t most_steps, Budget *budget)
{
    if (!probe->started)
        start(probe, board);
    int64_t stop_at = budget->steps + most_steps;
    for (int x; (x = cheapest_pair(probe, board)) && !budget->spent &&
                budget->steps + USUAL_GROWTH * probe->last_steps[x] < stop_at;)
        search_pair(probe, board, x, 2 * (stop_at - budget->steps), budget);
    int ends = 0;
    for (int x = 1; x < board->width; x++)
        ends += probe->ends[x];
    return max_int((ends + 1) / 2, 0);
}
