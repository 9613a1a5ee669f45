#include "pentamino/solver/frontier/frontier_count.h"

#include <stdlib.h>

#include "base/cell.h"
#include "base/memory.h"
#include "base/platform.h"
#include "pentamino/solver/frontier/advance.h"

enum {
    BLOCKS_PER_LOT = 64,
    MOST_GROWTH = 64 /* of a lot, as a rule */,
    WORK_COST = 7,
    CELL_COST = 2000,
    MOST_SPARE = 2 * BLOCKS_PER_LOT,
    STOCKS_IN_MEMORY = 256 /* so all threads' spare blocks take this small a part of it */
};

/* A part of the whole count, which goes from 0 to 1. */
typedef struct {
    double start, length;
} Stretch;

typedef struct {
    Moves moves;
    Effort *effort;
    BlockPool pool;
    size_t memory;
    int threads;
    Advance *advances;
    double budget;
    Stretch ahead;  /* what the frontiers that are being carried to the end stand for */
    bool ran_short; /* of memory, after which a round's cost says little of the next one's */
    bool gave_up;
} Counter;

/* The frontiers at one cell, dealt by their hashes into lots that fit the processor's cache. */
typedef struct {
    Counter *counter;
    int cell;
    CellMoves at;
    size_t full; /* bytes in use from which it waits. Most of the room is left for later rounds. */
    int lot_bits, lot_count;
    Pile *lots; /* `lot_count` for each thread */
    atomic_int next;
} Round;

static bool goes_on(const Counter *counter)
{
    return !counter->gave_up && !counter->effort->stopped;
}

/* Each thread begins with the blocks that it filled, and then helps the others. */
static void deal(void *context, int thread)
{
    Round *round = context;
    Counter *counter = round->counter;
    BlockStock *stock = &counter->advances[thread].stock;
    Pile *lots = round->lots + (ptrdiff_t)thread * round->lot_count;
    for (int i = 0; i < counter->threads; i++) {
        Pile *pile = &counter->advances[(thread + i) % counter->threads].waiting[round->cell];
        if (round->lot_count == 1) {
            lots[i] = *pile;
            *pile = (Pile){0};
        }
        for (Pile one; (one = pile_take_top(pile, stock->pool)).top; pile_drop_block(&one, stock)) {
            const Block *block = one.top;
            for (int j = 0; j < block->count; j++) {
                uint64_t lot = frontier_hash(block->items[j].frontier) >> (64 - round->lot_bits);
                pile_add_if(&lots[lot], stock, block->items[j], true);
            }
        }
    }
}

/* Takes lots until there are no more, or memory is full. */
static void take_lots(void *context, int thread)
{
    Round *round = context;
    Counter *counter = round->counter;
    Advance *advance = &counter->advances[thread];
    for (int lot; (lot = round->next++) < round->lot_count;) {
        advance_merge(advance, round->lots + lot, counter->threads, round->lot_count);
        advance_move(advance, round->cell, &round->at, counter->effort->control);
        if (effort_must_stop(counter->effort) || counter->pool.bytes_in_use > round->full)
            break;
    }
}

static double cost_so_far(const Counter *counter)
{
    double work = 0;
    for (int i = 0; i < counter->threads; i++)
        work += (double)counter->advances[i].work;
    return work * WORK_COST;
}

/* Rounds grow until about three quarters of the way, and steeply if little has merged so far. */
static double cost_ahead(const Counter *counter, int cell, double recent_round)
{
    uint64_t taken = 0;
    uint64_t repeated = 0;
    for (int i = 0; i < counter->threads; i++) {
        taken += counter->advances[i].taken;
        repeated += counter->advances[i].repeated;
    }
    int rounds = max_int(counter->moves.cover->cell_count * 3 / 4 - cell, 0);
    return recent_round * rounds * (repeated * 8 < taken ? 8 : 2);
}

static Stretch stretch_of_lots(Stretch whole, int first, int end, int lot_count)
{
    double each = whole.length / lot_count;
    return (Stretch){whole.start + each * first, each * (end - first)};
}

static void count_from(Counter *counter, int first);

static void play_round(Counter *counter, int cell, size_t blocks)
{
    Round round = {counter, cell, moves_at(&counter->moves, cell)};
    size_t used = counter->pool.bytes_in_use;
    size_t room = counter->memory > used ? counter->memory - used : 0;
    round.full = used + room / 3;
    size_t lot_blocks = room / sizeof(Block) / MOST_GROWTH / (size_t)counter->threads + 1;
    lot_blocks = lot_blocks < BLOCKS_PER_LOT ? lot_blocks : BLOCKS_PER_LOT;
    while (round.lot_bits < MOST_LOT_BITS && blocks >> round.lot_bits > lot_blocks)
        round.lot_bits++;
    round.lot_count = 1 << round.lot_bits;
    round.lots = allocate((size_t)round.lot_count * (size_t)counter->threads, sizeof *round.lots);
    /* Small lots are done sooner than threads can start. */
    int threads = lot_blocks < BLOCKS_PER_LOT / 4 ? 1 : min_int(counter->threads, round.lot_count);
    platform_run_parallel(threads, deal, &round);
    Stretch whole = counter->ahead;
    for (round.next = 0; round.next < round.lot_count && goes_on(counter);) {
        int first = round.next;
        platform_run_parallel(threads, take_lots, &round);
        /* Finishing all that lies ahead makes room. What comes later cannot merge with it. */
        if (round.next < round.lot_count) {
            counter->ran_short = true;
            counter->ahead = stretch_of_lots(whole, first, round.next, round.lot_count);
            effort_take_back(counter->effort);
            count_from(counter, cell + 1);
            counter->ahead = stretch_of_lots(whole, round.next, round.lot_count, round.lot_count);
        }
    }
    free(round.lots);
    free(round.at.groups);
}

static void count_from(Counter *counter, int first)
{
    int cells = counter->moves.cover->cell_count;
    double recent = 0;
    for (int cell = first; cell < cells && goes_on(counter); cell++) {
        size_t blocks = 0;
        for (int i = 0; i < counter->threads; i++)
            blocks += counter->advances[i].waiting[cell].blocks;
        if (blocks == 0)
            continue;
        double before = cost_so_far(counter);
        play_round(counter, cell, blocks);
        double spent = cost_so_far(counter);
        recent = (recent + spent - before) / 2;
        counter->gave_up |= counter->ran_short
                                ? spent > 2 * counter->budget
                                : cost_ahead(counter, cell, recent) > counter->budget;
        double along = (cell + 1.0) / cells;
        double done = along * along * (3 - 2 * along);
        effort_report(counter->effort, counter->ahead.start + counter->ahead.length * done);
    }
}

bool frontier_count(const Cover *cover, double budget, Effort *effort, CappedCount *count)
{
    const Control *control = effort->control;
    Counter counter = {.effort = effort, .threads = max_int(control->threads, 1), .budget = budget};
    if (cover->cell_count == 0 || budget < cover->cell_count * CELL_COST ||
        !moves_build(&counter.moves, cover))
        return false;
    /* The rest is for the lots in hand, and for blocks that are partly filled. */
    counter.memory = (control->memory ? control->memory : CONTROL_DEFAULT_MEMORY) / 8 * 7;
    counter.advances = allocate((size_t)counter.threads, sizeof *counter.advances);
    size_t spare_blocks =
        counter.memory / sizeof(Block) / STOCKS_IN_MEMORY / (size_t)counter.threads;
    BlockStock stock = {&counter.pool, spare_blocks < MOST_SPARE ? spare_blocks : MOST_SPARE};
    for (int i = 0; i < counter.threads; i++)
        counter.advances[i] =
            (Advance){&counter.moves, stock, allocate((size_t)cover->cell_count, sizeof(Pile))};
    pile_add_if(counter.advances[0].waiting, &counter.advances[0].stock,
                (Reached){counter.moves.start, 1}, true);
    counter.ahead = (Stretch){0, 1};
    count_from(&counter, 0);
    if (counter.gave_up)
        effort_take_back(effort);
    *count = 0;
    for (int i = 0; i < counter.threads; i++) {
        *count = capped_sum(*count, counter.advances[i].found);
        advance_free(&counter.advances[i]);
    }
    free(counter.advances);
    pool_free(&counter.pool);
    moves_free(&counter.moves);
    return !counter.gave_up;
}
