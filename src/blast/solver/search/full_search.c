#include "blast/solver/search/full_search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/platform.h"
#include "blast/solver/search/visited.h"

enum { STEPS_WORTH_A_THREAD = 50000, SHARED_FORKS = 2 };

typedef struct {
    const SearchSpace *space;
    int limit;
    int threads;
    int64_t stop_at; /* in the budget's steps */
    Budget *budget;
    Visited visited;
    _Atomic uint64_t touched; /* buckets */
    atomic_bool stopped;
    atomic_bool won;
    Attempt *attempt;
} FullSearch;

typedef struct {
    FullSearch *search;
    int thread;
    int64_t steps;
    Move moves[BLAST_MAX_CELLS];
    Column (*positions)[POSITION_WORDS]; /* by depth */
} Walker;

static void report_steps(Walker *walker)
{
    FullSearch *search = walker->search;
    if (!budget_spend(search->budget, walker->steps, walker->thread) ||
        search->budget->steps > search->stop_at)
        search->stopped = true;
    walker->steps = 0;
}

static void record_win(Walker *walker, int move_count)
{
    FullSearch *search = walker->search;
    search->stopped = true;
    if (!atomic_exchange(&search->won, true)) {
        search->attempt->move_count = move_count;
        memcpy(search->attempt->moves, walker->moves, (size_t)move_count * sizeof(Move));
    }
}

static void sort_by_guess(Child *children, int count)
{
    for (int i = 1; i < count; i++) {
        Child child = children[i];
        int place = i;
        for (; place > 0 && children[place - 1].guess > child.guess; place--)
            children[place] = children[place - 1];
        children[place] = child;
    }
}

/* Every thread walks the first `shared_forks` choices. Below them, a position belongs to whichever
 * thread claims it, which spreads the work in thousands of small pieces. */
static void walk(Walker *walker, int depth, int blasts, int shared_forks, Child *children)
{
    FullSearch *search = walker->search;
    const Board *board = &search->space->board;
    const Column *position = walker->positions[depth];
    int hand = board->hand + depth - 2 * blasts;
    int count =
        expand(search->space, position, hand, search->limit - blasts, children, &walker->steps);
    for (int i = 0; i < count; i++)
        __builtin_prefetch(visited_bucket(&search->visited, children[i].hash));
    if (walker->steps >= STEPS_BETWEEN_CHECKS)
        report_steps(walker);
    sort_by_guess(children, count);
    int forks_below = max_int(shared_forks - (count > 1), 0);
    for (int i = 0; i < count && !search->stopped; i++) {
        Child child = children[i];
        walker->moves[depth] = child.move;
        if (child.bound == 0) {
            record_win(walker, depth + 1);
        } else if (shared_forks > 0 ||
                   visited_claim(&search->visited, child.hash, blasts + child.cost)) {
            board_play(board, position, child.move, walker->positions[depth + 1]);
            walk(walker, depth + 1, blasts + child.cost, forks_below, children + count);
        }
    }
}

/* A fresh page that is read before it is written faults twice, and the second fault stops every
 * thread. Large pages would also all fault at once, between two looks at the clock. So the threads
 * first write to all of the table, a stretch each at a time. */
static void touch_table(void *context, int thread)
{
    enum { BUCKETS_A_PAGE = 4096 / sizeof(Bucket), STRETCH = 512 * BUCKETS_A_PAGE };
    FullSearch *search = context;
    const Visited *visited = &search->visited;
    for (uint64_t first; (first = atomic_fetch_add(&search->touched, STRETCH)) < visited->count;) {
        if (!budget_spend(search->budget, 0, thread))
            return;
        for (uint64_t i = first; i < first + STRETCH && i < visited->count; i += BUCKETS_A_PAGE)
            atomic_store_explicit(&visited->buckets[i].entries[0], 0, memory_order_relaxed);
    }
}

/* The most moves of a game within the limit. */
static size_t depth_of(const Board *board, int limit)
{
    return (size_t)min_int(limit + board->bombs, board->most_moves);
}

/* Each move removes something, so each depth offers at least one move fewer. */
static size_t children_room(const Board *board, size_t depth)
{
    return (depth + 1) * (2 * (size_t)board->most_moves - depth) / 2;
}

static void run_walker(void *context, int thread)
{
    FullSearch *search = context;
    const Board *board = &search->space->board;
    size_t depth = depth_of(board, search->limit);
    Walker walker = {search, thread, .positions = allocate(depth + 1, sizeof board->start)};
    memcpy(walker.positions[0], board->start, sizeof board->start);
    Child *children = allocate(children_room(board, depth), sizeof(Child));
    walk(&walker, 0, 0, search->threads > 1 ? SHARED_FORKS : 0, children);
    budget_spend(search->budget, walker.steps, thread);
    free(children);
    free(walker.positions);
}

static int threads_for(const SearchSpace *space, int limit, int64_t likely_steps,
                       const Budget *budget)
{
    size_t depth = depth_of(&space->board, limit);
    size_t walker_size = (depth + 1) * sizeof space->board.start +
                         children_room(&space->board, depth) * sizeof(Child);
    int threads = budget_threads(budget, walker_size);
    int64_t useful_threads = likely_steps / STEPS_WORTH_A_THREAD;
    return useful_threads < threads ? (int)useful_threads : threads;
}

void full_search(const SearchSpace *space, int limit, int64_t likely_steps, int64_t most_steps,
                 Budget *budget, Attempt *attempt)
{
    int threads = threads_for(space, limit, likely_steps, budget);
    FullSearch search = {
        space, limit, threads, budget->steps + most_steps, budget, .attempt = attempt};
    /* The C library may keep what earlier beams freed, so the table cannot have it all. */
    size_t room = (budget->memory - space->tables.size) / 3;
    /* A position takes some twenty steps, so a byte a step leaves the table room to spare. */
    visited_open(&search.visited, (uint64_t)likely_steps < room ? (size_t)likely_steps : room);
    attempt->move_count = 0;
    platform_run_parallel(threads, touch_table, &search);
    platform_run_parallel(threads, run_walker, &search);
    attempt->exhaustive = !search.stopped;
    visited_close(&search.visited);
}
