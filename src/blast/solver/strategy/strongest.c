#include "blast/solver/strategy/strongest.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "blast/solver/patterns/weights.h"
#include "blast/solver/search/beam.h"
#include "blast/solver/strategy/classic.h"
#include "blast/solver/tolls/probe.h"
#include "blast/solver/tolls/tolls.h"

enum { FIRST_ROUNDS = 8, USUAL_ROUNDS = 64, MOST_ROUNDS = 512 };
/* With no more blasts than this between the bound and the limit, a proof is worth real time. */
enum { NARROW_GAP = 5 };

typedef struct {
    Solver *solver;
    Beams led; /* by the network */
    bool has_detonators;
    int64_t table_entries; /* 0 if the board can have no tables, or no tolls */
    Tolls tolls;
    double toll_steps;
    Probe probe;
    double probe_steps;
} Plan;

static double steps_left(const Plan *plan)
{
    return solver_steps_left(plan->solver, plan->led.width ? &plan->led : &plan->solver->beams);
}

/* Returns how many rounds are due, or -1 if the tables should be left as they are. */
static int rounds_due(const Plan *plan)
{
    const Solver *solver = plan->solver;
    const Tolls *tolls = &plan->tolls;
    double searched = solver->beams.steps + solver->full_steps + plan->led.steps;
    int rounds = max_int(tolls->rounds, FIRST_ROUNDS);
    /* The tolls are fitted to the start, of which they prove nothing if it has a detonator. */
    double share = plan->has_detonators ? 0.5 : tolls->rounds < USUAL_ROUNDS ? 4 : 1;
    if (tolls->rounds >= MOST_ROUNDS ||
        plan->toll_steps + tolls_steps(tolls, rounds) > share * searched)
        return -1;
    while (rounds > 0 && tolls_steps(tolls, rounds) > steps_left(plan) / 2)
        rounds--;
    return rounds >= max_int(tolls->rounds, FIRST_ROUNDS) / 2 ? rounds : -1;
}

/* New tables often show a better win to a beam that costs far less than they did. */
static void try_new_tables(Plan *plan, double their_steps)
{
    Solver *solver = plan->solver;
    Beams *beams = &solver->beams;
    double steps = fmin(their_steps / 8, steps_left(plan) / 2);
    double width = fmin(beams->width * steps / fmax(beams->last_steps, 1),
                        beam_widest(&solver->space, NULL, &solver->budget));
    if (!solver_is_done(solver))
        solver_run_beam(solver, beams, max_int((int)width, 1));
}

static bool improve_tolls(Plan *plan)
{
    Solver *solver = plan->solver;
    SearchSpace *space = &solver->space;
    int rounds = plan->table_entries ? rounds_due(plan) : -1;
    if (rounds < 0)
        return false;
    int64_t before = solver->budget.steps;
    tolls_run(&plan->tolls, &space->board, rounds, &space->tables, &solver->budget);
    double spent = (double)(solver->budget.steps - before);
    plan->toll_steps += spent;
    if (space->tables.ready && !space->part_sets.ready)
        part_sets_build(&space->part_sets, &space->tables, space->board.width);
    int bound = solver->answer->lower_bound;
    double next_full_steps = solver->next_full_steps;
    solver_take_new_bounds(solver);
    if (solver->answer->lower_bound == bound)
        solver->next_full_steps = fmax(solver->next_full_steps, next_full_steps / 4);
    try_new_tables(plan, spent);
    return true;
}

static bool raise_bound_by_probe(Plan *plan)
{
    Solver *solver = plan->solver;
    const Board *board = &solver->space.board;
    /* The next beam may be the last, and the longest by far. */
    double leap = solver_longest_leap(&plan->led) * plan->led.last_steps;
    double expected = plan->led.steps + fmin(leap, steps_left(plan));
    double due = fmin(expected / 10 - plan->probe_steps, steps_left(plan) / 2);
    if (plan->has_detonators || solver->space.tables.ready || due <= plan->probe_steps / 4 ||
        probe_is_finished(&plan->probe, board))
        return false;
    solver_raise_bound(solver, probe_run(&plan->probe, board, (int64_t)due, &solver->budget));
    plan->probe_steps += due;
    return true;
}

/* Tolls and full searches earn each other ever more time, which must not starve the led beams. */
static bool run_overdue_beam(Plan *plan)
{
    Solver *solver = plan->solver;
    if (!plan->led.patterns || plan->led.steps * 16 > (double)solver->budget.steps)
        return false;
    int width = min_int(solver_next_width(solver, &plan->led), BEAM_GROWTH * plan->led.width + 1);
    if (width > 0)
        solver_run_beam(solver, &plan->led, width);
    return width > 0;
}

static void search(Plan *plan)
{
    Solver *solver = plan->solver;
    bool has_tables = solver->space.tables.ready;
    int gap = solver_limit(solver) - solver->answer->lower_bound;
    Beams *beams = &plan->led;
    beams->leaps =
        !plan->table_entries && solver->answer->result == BLAST_SOLVED && gap >= NARROW_GAP;
    if (!beams->patterns || (has_tables && solver->beams.steps < plan->led.steps))
        beams = &solver->beams;
    int width = solver_next_width(solver, beams);
    if (width == 0 && plan->led.patterns && has_tables) {
        beams = beams == &plan->led ? &solver->beams : &plan->led;
        width = solver_next_width(solver, beams);
    }
    double beam_steps = solver->beams.steps + plan->led.steps;
    double forecast = solver_proof_forecast(solver);
    bool proof_in_sight = forecast <= steps_left(plan) && forecast <= 8 * beam_steps;
    /* With detonators, nothing else can raise the bound. */
    double share = gap < NARROW_GAP ? 2 : plan->has_detonators ? 1.0 / 12 : 1.0 / 32;
    bool cheap = solver->full_steps + solver->next_full_steps <= share * beam_steps;
    if (width == 0 || proof_in_sight || cheap)
        solver_run_full_search(solver, fmax((width == 0 ? 8 : 3) * solver->next_full_steps,
                                            share * beam_steps - solver->full_steps));
    else
        solver_run_beam(solver, beams, width);
}

static void prepare(Plan *plan)
{
    Solver *solver = plan->solver;
    SearchSpace *space = &solver->space;
    Budget *budget = &solver->budget;
    plan->has_detonators = blast_map_count(&solver->game->map, BLAST_DETONATOR) > 0;
    if (budget->memory >= 3 * PATTERNS_BYTES) {
        plan->led.patterns = patterns_open(&space->board, &NETWORK_WEIGHTS);
        budget->memory -= PATTERNS_BYTES;
    }
    plan->table_entries = pair_tables_measure(&space->tables, &space->board, budget);
    if (plan->table_entries && !tolls_open(&plan->tolls, &space->board, &space->tables, budget)) {
        pair_tables_free(&space->tables);
        plan->table_entries = 0;
    }
    space->tables.size += plan->tolls.size;
}

void strongest_solve(Solver *solver)
{
    const Board *board = &solver->space.board;
    /* All that this strategy adds needs neighbouring columns that keep their own blocks. */
    bool classic_only = board->fan_count > 0 || board->width < 2;
    while (!solver_is_done(solver) &&
           (classic_only || solver->budget.steps < STEPS_FOR_EASY_LEVELS))
        classic_take_turn(solver);
    if (solver_is_done(solver))
        return;
    Plan *plan = allocate(1, sizeof *plan);
    plan->solver = solver;
    prepare(plan);
    while (!solver_is_done(solver)) {
        if (!run_overdue_beam(plan) && !improve_tolls(plan) && !raise_bound_by_probe(plan))
            search(plan);
    }
    tolls_free(&plan->tolls);
    free(plan->led.patterns);
    free(plan);
}
