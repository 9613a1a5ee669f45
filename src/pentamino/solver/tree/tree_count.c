#include "pentamino/solver/tree/tree_count.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/platform.h"
#include "base/random.h"
#include "pentamino/solver/tree/walk.h"

enum { BRANCH_COST = 4000000, MOST_BRANCHES = 4096, DEEPEST_BRANCH = 256, NODES_PER_LOOK = 256 };

/* A node near the root. */
typedef struct {
    int parent;
    int option;
} Branch;

/* The threads share out the branches from `first` on, which between them hold the whole tree. */
typedef struct {
    const Cover *cover;
    Effort *effort;
    Branch *branches;
    size_t capacity;
    int first, count;
    atomic_int next;
    atomic_int finished;
    atomic_ullong found; /* one at a time, so it cannot run over */
} Counter;

static void go_to(Walk *walk, const Branch *branches, int branch)
{
    if (branch == 0) {
        while (walk->depth > 0)
            walk_back(walk);
        return;
    }
    go_to(walk, branches, branches[branch].parent);
    walk_take(walk, branches[branch].option);
}

static void add_branch(Counter *counter, Branch branch)
{
    counter->branches =
        grow(counter->branches, &counter->capacity, (size_t)counter->count + 1, sizeof branch);
    counter->branches[counter->count++] = branch;
}

/* They are shuffled, so that the share that is done tells the share of the time. */
static void divide(Counter *counter, int wanted)
{
    Walk walk;
    walk_start(&walk, counter->cover, counter->effort);
    while (counter->first < counter->count && counter->count - counter->first < wanted &&
           walk.depth < DEEPEST_BRANCH && !effort_must_stop(counter->effort)) {
        int parent = counter->first++;
        go_to(&walk, counter->branches, parent);
        int item = walk_scarcest(&walk);
        counter->found += item == WALK_SOLVED;
        int count = item >= 0 ? walk_push_choices(&walk, item) : 0;
        for (int i = 0; i < count; i++)
            add_branch(counter, (Branch){parent, walk.choices[i]});
        walk.choice_count = 0;
    }
    walk_free(&walk);
    Random random = {0};
    Branch *waiting = counter->branches + counter->first;
    for (int i = counter->count - counter->first; i > 1; i--) {
        int other = random_below(&random, i);
        Branch swapped = waiting[other];
        waiting[other] = waiting[i - 1];
        waiting[i - 1] = swapped;
    }
}

typedef struct {
    Counter *counter;
    Walk walk;
    bool reports;
    unsigned nodes;
} Worker;

static void look_up(Worker *worker)
{
    Counter *counter = worker->counter;
    if (!effort_must_stop(counter->effort) && worker->reports)
        effort_report(counter->effort,
                      counter->finished / (double)(counter->count - counter->first));
}

static CappedCount count_below(Worker *worker)
{
    Walk *walk = &worker->walk;
    if (++worker->nodes % NODES_PER_LOOK == 0)
        look_up(worker);
    int item = walk_scarcest(walk);
    if (item < 0)
        return item == WALK_SOLVED;
    if (walk_is_in_endgame(walk))
        return walk_play_out(walk, COUNT_TOO_LARGE);
    size_t first = walk->choice_count;
    size_t count = (size_t)walk_push_choices(walk, item);
    CappedCount found = 0;
    for (size_t i = 0; i < count && !walk->effort->stopped; i++) {
        walk_take(walk, walk->choices[first + i]);
        found += count_below(worker);
        walk_back(walk);
    }
    walk->choice_count = first;
    return found;
}

static void work(void *context, int thread)
{
    Counter *counter = context;
    Worker worker = {counter, .reports = thread == 0};
    walk_start(&worker.walk, counter->cover, counter->effort);
    for (int branch; !counter->effort->stopped && (branch = counter->next++) < counter->count;) {
        go_to(&worker.walk, counter->branches, branch);
        counter->found += count_below(&worker);
        counter->finished++;
        look_up(&worker);
    }
    walk_free(&worker.walk);
}

CappedCount tree_count(const Cover *cover, double cost, Effort *effort)
{
    Counter counter = {cover, effort};
    add_branch(&counter, (Branch){0});
    double wanted = cost / BRANCH_COST * (effort->control->threads > 1 ? 4 : 1);
    if (wanted > 1)
        divide(&counter, wanted < MOST_BRANCHES ? (int)wanted + 1 : MOST_BRANCHES);
    counter.next = counter.first;
    int branches = counter.count - counter.first;
    int threads = effort->control->threads;
    platform_run_parallel(threads < branches ? threads : branches, work, &counter);
    free(counter.branches);
    return counter.found;
}
