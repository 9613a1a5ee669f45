#include "pentamino/solver/classic/plan.h"

#include "pentamino/solver/classic/search_bmi2.h"
#include "pentamino/solver/classic/search_portable.h"

static CellBits all_cells(const Plan *plan)
{
    return bit(plan->puzzle.cell_count) - 1;
}

typedef struct {
    CellBits reached;
    int placements[PENTA_PIECES];
} Survey;

static Survey survey_placements(const Plan *plan)
{
    Survey survey = {0};
    FormBits allowed = fits_forms_of(&plan->fits, plan->puzzle.shapes);
    for (int cell = 0; cell < plan->puzzle.cell_count; cell++) {
        for (FormBits forms = allowed; forms; forms &= forms - 1) {
            CellBits cells =
                sweep_placement(&plan->sweeps[0], &plan->fits, cell, lowest_bit(forms));
            survey.reached |= cells;
            survey.placements[plan->fits.shape_of[lowest_bit(forms)]] += cells != 0;
        }
    }
    return survey;
}

static PentaObstacle find_obstacle(const Plan *plan, const Survey *survey)
{
    const Puzzle *puzzle = &plan->puzzle;
    CellBits region = sweep_odd_region(&plan->sweeps[0], all_cells(plan));
    if (region)
        return (PentaObstacle){PENTA_REGION_NOT_FIVES, count_bits(region),
                               .cell = puzzle->cells[lowest_bit(region)]};
    CellBits unreached = all_cells(plan) & ~survey->reached;
    if (unreached)
        return (PentaObstacle){PENTA_CELL_OUT_OF_REACH,
                               .cell = puzzle->cells[lowest_bit(unreached)]};
    for (int shape = 0; shape < PENTA_PIECES && puzzle->spare == 0; shape++) {
        if (puzzle->shapes >> shape & 1 && survey->placements[shape] == 0)
            return (PentaObstacle){PENTA_PIECE_FITS_NOWHERE, .shape = shape};
    }
    return (PentaObstacle){0};
}

static void choose_shapes(Plan *plan, const Survey *survey)
{
    plan->pivot_shape = lowest_bit(plan->puzzle.shapes);
    for (int shape = 0; shape < PENTA_PIECES; shape++) {
        if (plan->puzzle.shapes >> shape & 1 &&
            survey->placements[shape] < survey->placements[plan->pivot_shape])
            plan->pivot_shape = shape;
    }
    /* The piece that fits most easily is placed soonest, so limiting it saves most. */
    plan->marker_shape = -1;
    for (const char *letter = "FNYLP"; *letter; letter++) {
        int shape = penta_shape_from_letter(*letter);
        if (plan->puzzle.shapes >> shape & 1 && shape != plan->pivot_shape)
            plan->marker_shape = shape;
    }
}

static void list_tasks(Plan *plan)
{
    const Sweep *sweep = &plan->sweeps[0];
    Symmetries group = all_symmetries(&plan->puzzle);
    if (plan->puzzle.spare > 0)
        plan->tasks[plan->task_count++] = (Task){0, group};
    for (int cell = 0; cell < plan->puzzle.cell_count; cell++) {
        for (FormBits forms = plan->fits.of_shape[plan->pivot_shape]; forms; forms &= forms - 1) {
            CellBits pivot = sweep_placement(sweep, &plan->fits, cell, lowest_bit(forms));
            Symmetries unbroken = pivot ? stabiliser_of_lowest(&plan->puzzle, group, pivot) : 0;
            if (unbroken && !sweep_odd_region(sweep, all_cells(plan) ^ pivot))
                plan->tasks[plan->task_count++] = (Task){pivot, unbroken};
        }
    }
}

PentaObstacle plan_build(Plan *plan, const TilingProblem *problem, const Control *control)
{
    PentaObstacle obstacle = puzzle_from_problem(problem, &plan->puzzle);
    if (obstacle.kind != PENTA_NO_OBSTACLE)
        return obstacle;
    if (plan->puzzle.cell_count == 0) {
        plan->tasks[plan->task_count++] = (Task){0, all_symmetries(&plan->puzzle)};
        plan->marker_shape = -1;
        return obstacle;
    }
    fits_build(&plan->fits);
    for (int transform = 0; transform < TRANSFORMS; transform++)
        sweep_build(&plan->sweeps[transform], &plan->puzzle, transform);
    Survey survey = survey_placements(plan);
    obstacle = find_obstacle(plan, &survey);
    if (obstacle.kind != PENTA_NO_OBSTACLE)
        return obstacle;
    plan->kernel = &PORTABLE_SEARCH;
#ifdef __x86_64__
    if (control_allows_bmi2(control))
        plan->kernel = &BMI2_SEARCH;
#endif
    choose_shapes(plan, &survey);
    list_tasks(plan);
    return obstacle;
}

/* The marker's forms that a symmetry maps to a lower one, as the sweep sees them. */
static FormBits repeated_forms(const Plan *plan, Symmetries group, const Sweep *sweep)
{
    FormBits repeated = 0;
    if (plan->marker_shape < 0 || group == 1)
        return 0;
    for (FormBits forms = plan->fits.of_shape[plan->marker_shape]; forms; forms &= forms - 1) {
        int form = lowest_bit(forms);
        int seen = fits_transformed(&plan->fits, form, sweep->transform);
        for (Symmetries left = group & ~1U; left && !(repeated & bit(seen)); left &= left - 1) {
            int image =
                fits_transformed(&plan->fits, form, plan->puzzle.transforms[lowest_bit(left)]);
            if (fits_transformed(&plan->fits, image, sweep->transform) < seen)
                repeated |= bit(seen);
        }
    }
    return repeated;
}

static Route route_along(const Plan *plan, const Task *task, const Sweep *sweep)
{
    Node root = {.empty = all_cells(plan) ^ renumbered(task->pivot, sweep->from_puzzle)};
    if (root.empty) {
        root.allowed =
            fits_forms_of(&plan->fits, plan->puzzle.shapes & ~(1U << plan->pivot_shape)) &
            ~repeated_forms(plan, task->unbroken, sweep);
        uint64_t window = runs_forward(root.empty, sweep->window_runs[lowest_bit(root.empty)],
                                       sweep->window_run_count);
        root.untried = fits_in(&plan->fits, window) & root.allowed;
    }
    return (Route){sweep, root};
}

typedef struct {
    Route route;
    uint64_t cost;
} Candidate;

static void sort_by_cost(Candidate *candidates, int count)
{
    for (int i = 1; i < count; i++) {
        for (int j = i; j > 0 && candidates[j].cost < candidates[j - 1].cost; j--) {
            Candidate cheaper = candidates[j];
            candidates[j] = candidates[j - 1];
            candidates[j - 1] = cheaper;
        }
    }
}

/* Such a sweep is hardly ever the best. */
static bool has_long_rows(const Plan *plan, const Sweep *sweep)
{
    for (int i = 0; i < TRANSFORMS; i++)
        if (2 * plan->sweeps[i].rows >= 3 * sweep->rows)
            return true;
    return false;
}

/* The best sweep can be a hundred times quicker than the worst. All are sampled, then the better
 * half more closely, and so on for as long as sampling costs little beside the search itself. */
Route plan_route(const Plan *plan, const Task *task, Purpose purpose)
{
    enum { FIRST_SAMPLE = 16, WORTH_PER_SAMPLE = 400, GAIN_OF_LANES = 4 };
    uint64_t worth =
        purpose == TO_COUNT_IN_LANES ? WORTH_PER_SAMPLE * GAIN_OF_LANES : WORTH_PER_SAMPLE;
    Candidate candidates[TRANSFORMS];
    int count = 0;
    for (int i = 0; i < TRANSFORMS; i++) {
        Route route = route_along(plan, task, &plan->sweeps[i]);
        if (!route.root.untried)
            return route;
        if (purpose == TO_LIST || !has_long_rows(plan, route.sweep))
            candidates[count++] = (Candidate){route};
    }
    for (int sample = FIRST_SAMPLE; count > 1; count /= 2, sample *= 4) {
        for (int i = 0; i < count; i++) {
            Candidate *candidate = &candidates[i];
            Search search = {.fits = &plan->fits, .sweep = candidate->route.sweep};
            /* The same for each, or the choice would depend on which way up the figure lies. */
            Random random = {(uint64_t)sample};
            uint64_t cost = plan->kernel->estimate(&search, candidate->route.root, sample, &random);
            candidate->cost = candidate->cost ? (candidate->cost + 3 * cost) / 4 : cost;
        }
        sort_by_cost(candidates, count);
        if (candidates[0].cost < (uint64_t)sample * worth)
            break;
    }
    return candidates[0].route;
}
