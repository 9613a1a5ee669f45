#include "blast/solver/strategy/classic.h"

typedef struct {
    int64_t entries; /* 0 until measured, and -1 once built or given up */
    double effort;
} TablePlan;

/* Returns whether it did anything. */
static bool prepare_tables(Solver *solver, TablePlan *plan)
{
    SearchSpace *space = &solver->space;
    if (plan->entries == 0 && solver->budget.steps >= STEPS_FOR_EASY_LEVELS) {
        plan->entries = pair_tables_measure(&space->tables, &space->board, &solver->budget);
        if (plan->entries > 0)
            plan->effort = pair_tables_effort(&space->tables, &space->board);
        else
            plan->entries = -1;
        return true;
    }
    double cost = (double)plan->entries * STEPS_PER_ENTRY;
    double steps = (double)solver->budget.steps;
    bool affordable = cost > 0 && cost <= ((double)solver->budget.most_steps - steps) / 2 &&
                      plan->effort <= solver_steps_left(solver, &solver->beams) * 3 / 4;
    if (!affordable || cost > 16 * steps)
        return false;
    search_space_build_tables(space, &solver->budget);
    plan->entries = -1;
    solver->beams.step_seconds /= 2; /* until the next beam tells better */
    solver_take_new_bounds(solver);
    return true;
}

void classic_take_turn(Solver *solver)
{
    Beams *beams = &solver->beams;
    int width = solver_next_width(solver, beams);
    double forecast = solver_proof_forecast(solver);
    bool cheap = solver->next_full_steps <= beams->steps / 16;
    bool proof_in_sight =
        forecast <= solver_steps_left(solver, beams) && forecast <= 32 * beams->steps;
    if (width == 0 || (beams->width > 0 && (cheap || proof_in_sight)))
        solver_run_full_search(solver,
                               (proof_in_sight || width == 0 ? 8 : 3) * solver->next_full_steps);
    else
        solver_run_beam(solver, beams, width);
}

void classic_solve(Solver *solver)
{
    TablePlan plan = {0};
    while (!solver_is_done(solver)) {
        if (!prepare_tables(solver, &plan))
            classic_take_turn(solver);
    }
}
