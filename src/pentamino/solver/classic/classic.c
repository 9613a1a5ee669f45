#include "pentamino/solver/classic/classic.h"

#include <stdlib.h>

#include "base/platform.h"
#include "pentamino/solver/classic/lanes.h"
#include "pentamino/solver/classic/plan.h"

typedef struct {
    Plan plan;
    const TilingProblem *problem;
    Placements solution;
    const Control *control;
    double deadline;
    TilingVisitor visit;
    void *context;
    bool distinct_only;
    Purpose purpose;

    atomic_int next_task;
    atomic_int next_branch[MOST_TASKS]; /* a branch is one form at a task's first cell */
    atomic_bool all_claimed[MOST_TASKS];
    atomic_bool stopped;
    atomic_llong total;
    atomic_llong distinct;
} Solver;

typedef struct {
    Solver *solver;
    Search search;
    const Task *task;
    Route route;
    bool in_lanes;
    Lanes lanes;
    int64_t total;
    int64_t distinct;
} Worker;

static bool visit_class(Solver *solver, const Tiling *tiling)
{
    Tiling images[TRANSFORMS] = {*tiling};
    int count = solver->distinct_only ? 1 : tiling_images(&solver->plan.puzzle, tiling, images);
    for (int i = 0; i < count; i++) {
        puzzle_fill(&solver->plan.puzzle, solver->problem, &images[i], &solver->solution);
        if (!solver->visit(solver->context, &solver->solution))
            return false;
    }
    return true;
}

/* Counts the tiling's whole class, unless another member of it will be found too and is lower. */
static bool take_tiling(Worker *worker, const Tiling *tiling)
{
    const Plan *plan = &worker->solver->plan;
    bool marked = plan->marker_shape >= 0 && tiling->of_shape[plan->marker_shape];
    Symmetries own =
        marked ? 1 : stabiliser_of_lowest_tiling(&plan->puzzle, worker->task->unbroken, tiling);
    if (!own)
        return true;
    worker->distinct++;
    worker->total += plan->puzzle.symmetry_count / count_bits(own);
    return !worker->solver->visit || visit_class(worker->solver, tiling);
}

static Tiling pivot_alone(const Worker *worker)
{
    Tiling tiling = {0};
    tiling.of_shape[worker->solver->plan.pivot_shape] = worker->task->pivot;
    return tiling;
}

static bool on_found(void *context, uint64_t path, int last_form)
{
    Worker *worker = context;
    const Plan *plan = &worker->solver->plan;
    const Sweep *sweep = worker->route.sweep;
    Tiling tiling = pivot_alone(worker);
    /* With no symmetry left and nobody to show it to, which tiling it is does not matter. */
    if (worker->task->unbroken == 1 && !worker->solver->visit)
        return take_tiling(worker, &tiling);
    CellBits empty = worker->route.root.empty;
    for (int later = count_bits(empty) / PENTA_CELLS - 1; later >= 0; later--) {
        int form =
            later ? (int)(path >> PATH_BITS * (later - 1) & (bit(PATH_BITS) - 1)) : last_form;
        CellBits cells = sweep_placement(sweep, &plan->fits, lowest_bit(empty), form);
        tiling.of_shape[plan->fits.shape_of[form]] = renumbered(cells, sweep->to_puzzle);
        empty ^= cells;
    }
    return take_tiling(worker, &tiling);
}

static bool must_stop(Solver *solver)
{
    if (control_says_stop(solver->control, solver->deadline))
        solver->stopped = true;
    return solver->stopped;
}

/* Lanes do not tell which tilings they found, so each must stand for a whole class. */
static bool can_count_in_lanes(Worker *worker)
{
#ifdef __x86_64__
    const Solver *solver = worker->solver;
    const Plan *plan = &solver->plan;
    bool always_marked = plan->marker_shape >= 0 && plan->puzzle.spare == 0;
    return solver->purpose == TO_COUNT_IN_LANES && worker->route.root.untried &&
           (worker->task->unbroken == 1 || always_marked) &&
           lanes_build(&worker->lanes, &plan->puzzle, &plan->fits, worker->route.sweep);
#else
    return false;
#endif
}

/* False if it was stopped. */
static bool search_branch(Worker *worker, Node branch)
{
    const Plan *plan = &worker->solver->plan;
#ifdef __x86_64__
    if (worker->in_lanes) {
        int64_t found = lanes_count(&worker->lanes, branch);
        worker->distinct += found;
        worker->total += found * plan->puzzle.symmetry_count;
        return true;
    }
#endif
    return plan->kernel->run(&worker->search, branch);
}

/* Takes the task's branches one by one, for as long as other threads have left any. */
static void work_on(Worker *worker, int task)
{
    Solver *solver = worker->solver;
    worker->task = &solver->plan.tasks[task];
    worker->route = plan_route(&solver->plan, worker->task, solver->purpose);
    worker->search.sweep = worker->route.sweep;
    worker->in_lanes = can_count_in_lanes(worker);
    Node branch = worker->route.root;
    FormBits forms = branch.untried;
    for (int passed = 0; !must_stop(solver);) {
        int claimed = solver->next_branch[task]++;
        if (claimed == 0 && !branch.empty) {
            Tiling tiling = pivot_alone(worker);
            if (!take_tiling(worker, &tiling))
                solver->stopped = true;
        }
        for (; passed < claimed; passed++)
            forms &= forms - 1;
        if (!forms)
            break;
        branch.untried = bit(lowest_bit(forms));
        if (!search_branch(worker, branch))
            solver->stopped = true;
    }
    solver->all_claimed[task] = true;
}

static void work(void *context, int thread)
{
    Solver *solver = context;
    const Control *control = solver->control;
    int count = solver->plan.task_count;
    Worker worker = {solver, {.fits = &solver->plan.fits, .found = on_found, .context = &worker}};
    for (int task; !solver->stopped && (task = solver->next_task++) < count;) {
        if (thread == 0 && control->progress)
            control->progress(control->context, (double)task / count);
        work_on(&worker, task);
    }
    /* Help with what the other threads are still in the middle of. */
    for (int task = 0; task < count && !solver->stopped; task++) {
        if (!solver->all_claimed[task])
            work_on(&worker, task);
    }
    solver->total += worker.total;
    solver->distinct += worker.distinct;
    free(worker.search.stack);
}

PentaCount classic_search(const TilingProblem *problem, bool distinct, TilingVisitor visit,
                          void *context, const Control *control)
{
    Solver *solver = allocate(1, sizeof *solver);
    solver->problem = problem;
    solver->control = control;
    solver->deadline = control_deadline(control);
    solver->visit = visit;
    solver->context = context;
    solver->distinct_only = distinct;
    solver->purpose = visit                            ? TO_LIST
                      : control_allows_avx512(control) ? TO_COUNT_IN_LANES
                                                       : TO_COUNT;
    PentaObstacle obstacle = plan_build(&solver->plan, problem, control);
    if (obstacle.kind == PENTA_NO_OBSTACLE)
        platform_run_parallel(visit ? 1 : min_int(control->threads, solver->plan.task_count * 4),
                              work, solver);
    PentaCount count = {solver->total, solver->distinct, !solver->stopped, false, obstacle};
    free(solver);
    return count;
}
