/* Shares the budget between ever wider beams, which find wins, and ever deeper full searches, which
 * raise the lower bound, until the two meet. */
#include "blast/solver/solver.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/platform.h"
#include "blast/solver/search/beam.h"
#include "blast/solver/search/full_search.h"

enum {
    DEFAULT_MEMORY = 256 << 20,
    SMALLEST_MEMORY = 1 << 20,
    BEAM_GROWTH = 4,
    STEPS_BEFORE_TABLES = 20000,
    STEPS_WORTH_TIMING = 10000,
    SMALLEST_FULL_SEARCH = 2000,
    USUAL_GROWTH = 8,
};

static const double ENDLESS = 1e17;

typedef struct {
    const BlastGame *game;
    const BlastSearch *search;
    BlastAnswer *answer;
    SearchSpace space;
    Budget budget;
    double step_seconds; /* lately; 0 until there is enough to tell by */
    Attempt attempt;

    int64_t table_entries; /* 0 until measured, and -1 once built or given up */
    double table_effort;
    int width; /* of the last beam */
    double last_beam_steps;
    double beam_steps;
    double last_full_steps; /* of the last full search that finished */
    double next_full_steps; /* a forecast */
    double growth;          /* from one full search to the next */
} Solver;

/* The most blasts that are still of interest. */
static int limit_of(const Solver *solver)
{
    const BlastAnswer *answer = solver->answer;
    return answer->result == BLAST_SOLVED ? answer->blasts - 1 : solver->space.board.most_blasts;
}

static void raise_bound(Solver *solver, int bound)
{
    solver->answer->lower_bound = max_int(solver->answer->lower_bound, bound);
}

/* False if the rules disagree that it wins. */
static bool take_win(Solver *solver)
{
    const Attempt *attempt = &solver->attempt;
    BlastGame game = *solver->game;
    for (int i = 0; i < attempt->move_count; i++) {
        if (blast_play(&game, board_cell_of(&solver->space.board, attempt->moves[i]), NULL) !=
            BLAST_LEGAL)
            return false;
    }
    if (blast_state(&game) != BLAST_WON)
        return false;
    BlastAnswer *answer = solver->answer;
    answer->result = BLAST_SOLVED;
    answer->blasts = game.blasts - solver->game->blasts;
    answer->move_count = attempt->move_count;
    for (int i = 0; i < attempt->move_count; i++)
        answer->moves[i] = board_cell_of(&solver->space.board, attempt->moves[i]);
    if (solver->search->improved)
        solver->search->improved(solver->search->control.context, answer);
    return true;
}

/* Returns the steps since `steps_before`. */
static double take_attempt(Solver *solver, int limit, int64_t steps_before)
{
    if (solver->attempt.move_count > 0 && !take_win(solver)) {
        /* The search has the rules wrong, so none of its proofs can be trusted. */
        solver->answer->lower_bound = 0;
        solver->budget.spent = true;
    } else if (solver->attempt.exhaustive) {
        raise_bound(solver, min_int(limit, limit_of(solver)) + 1);
    }
    return (double)(solver->budget.steps - steps_before);
}

static double steps_left(const Solver *solver)
{
    const Budget *budget = &solver->budget;
    double left = fmin((double)(budget->most_steps - budget->steps), ENDLESS);
    if (isfinite(budget->deadline) && solver->step_seconds > 0)
        left = fmin(left, (budget->deadline - platform_now()) / solver->step_seconds);
    return fmax(left, 0);
}

/* A beam that runs out of time finds nothing, so the last is made just as wide as there is time
 * for. 0 if it would be no wider than the one before. */
static int next_width(const Solver *solver)
{
    if (solver->width == 0)
        return 1;
    double affordable = 0.9 * steps_left(solver) / solver->last_beam_steps;
    double factor = affordable < BEAM_GROWTH + BEAM_GROWTH * 2 ? affordable : BEAM_GROWTH;
    double width = fmin(solver->width * factor, beam_widest(&solver->space, &solver->budget));
    return width >= solver->width * 1.2 + 1 ? (int)width : 0;
}

static void run_beam(Solver *solver, int width)
{
    int64_t before = solver->budget.steps;
    int limit = limit_of(solver);
    double started = platform_now();
    beam_search(&solver->space, limit, width, &solver->budget, &solver->attempt);
    solver->width = width;
    solver->last_beam_steps = take_attempt(solver, limit, before);
    solver->beam_steps += solver->last_beam_steps;
    if (solver->last_beam_steps >= STEPS_WORTH_TIMING)
        solver->step_seconds = (platform_now() - started) / solver->last_beam_steps;
}

static void run_full_search(Solver *solver, double most_steps)
{
    int64_t before = solver->budget.steps;
    int limit = solver->answer->lower_bound;
    full_search(&solver->space, limit,
                (int64_t)fmin(solver->next_full_steps, steps_left(solver) + 1),
                (int64_t)fmin(most_steps, ENDLESS), &solver->budget, &solver->attempt);
    double steps = take_attempt(solver, limit, before);
    if (!solver->attempt.exhaustive) {
        solver->next_full_steps = 3 * fmax(steps, solver->next_full_steps);
        return;
    }
    if (solver->last_full_steps > SMALLEST_FULL_SEARCH)
        solver->growth = fmax(1, fmin(steps / solver->last_full_steps, 2 * USUAL_GROWTH));
    solver->last_full_steps = steps;
    solver->next_full_steps = fmax(steps * solver->growth, SMALLEST_FULL_SEARCH);
}

/* The steps from here to a proof, if the best win so far is the best there is. */
static double proof_forecast(const Solver *solver)
{
    double total = 0;
    double steps = solver->next_full_steps;
    for (int limit = solver->answer->lower_bound; limit <= limit_of(solver) && total < ENDLESS;
         limit++) {
        total += steps;
        steps *= solver->growth;
    }
    return total;
}

/* Easy levels are done before tables would pay. Returns whether it did anything. */
static bool prepare_tables(Solver *solver)
{
    SearchSpace *space = &solver->space;
    if (solver->table_entries == 0 && solver->budget.steps >= STEPS_BEFORE_TABLES) {
        solver->table_entries = pair_tables_measure(&space->tables, &space->board, &solver->budget);
        if (solver->table_entries > 0)
            solver->table_effort = pair_tables_effort(&space->tables, &space->board);
        else
            solver->table_entries = -1;
        return true;
    }
    double cost = (double)solver->table_entries * STEPS_PER_ENTRY;
    double steps = (double)solver->budget.steps;
    bool affordable = cost > 0 && cost <= ((double)solver->budget.most_steps - steps) / 2 &&
                      solver->table_effort <= steps_left(solver) * 3 / 4;
    if (!affordable || cost > 16 * steps)
        return false;
    search_space_build_tables(space, &solver->budget);
    solver->table_entries = -1;
    solver->step_seconds /= 2; /* until the next beam tells better */
    raise_bound(solver, lower_bound_of(space, space->board.start));
    solver->last_full_steps = 0;
    solver->next_full_steps = SMALLEST_FULL_SEARCH;
    solver->growth = USUAL_GROWTH;
    return true;
}

static void take_turn(Solver *solver)
{
    if (prepare_tables(solver))
        return;
    int width = next_width(solver);
    double forecast = proof_forecast(solver);
    bool cheap = solver->next_full_steps <= solver->beam_steps / 16;
    bool proof_in_sight = forecast <= steps_left(solver) && forecast <= 32 * solver->beam_steps;
    if (width == 0 || (solver->width > 0 && (cheap || proof_in_sight)))
        run_full_search(solver, (proof_in_sight || width == 0 ? 8 : 3) * solver->next_full_steps);
    else
        run_beam(solver, width);
}

void blast_solve(const BlastGame *game, const BlastSearch *search, BlastAnswer *answer)
{
    *answer =
        (BlastAnswer){.result = blast_state(game) == BLAST_WON ? BLAST_SOLVED : BLAST_UNKNOWN};
    size_t memory = search->memory ? search->memory : DEFAULT_MEMORY;
    Solver *solver = allocate(1, sizeof *solver);
    *solver = (Solver){game,
                       search,
                       answer,
                       .budget = {&search->control, control_deadline(&search->control),
                                  search->steps > 0 ? search->steps : INT64_MAX,
                                  memory > SMALLEST_MEMORY ? memory : SMALLEST_MEMORY},
                       .next_full_steps = SMALLEST_FULL_SEARCH,
                       .growth = USUAL_GROWTH};
    board_from_game(&solver->space.board, game);
    raise_bound(solver, lower_bound_of(&solver->space, solver->space.board.start));
    while (answer->lower_bound <= limit_of(solver) && !solver->budget.spent &&
           !(search->any_solution && answer->result == BLAST_SOLVED))
        take_turn(solver);
    if (answer->lower_bound > limit_of(solver)) {
        answer->optimal = answer->result == BLAST_SOLVED;
        answer->result = answer->optimal ? BLAST_SOLVED : BLAST_UNSOLVABLE;
    }
    answer->steps = solver->budget.steps;
    search_space_free(&solver->space);
    free(solver);
}

int blast_bombs_needed(const BlastMap *map, const BlastAnswer *answer)
{
    BlastGame game = {*map, BLAST_MAX_CELLS};
    int needed = 0;
    for (int i = 0; i < answer->move_count; i++) {
        blast_play(&game, answer->moves[i], NULL);
        needed = max_int(needed, BLAST_MAX_CELLS - game.bombs);
    }
    return needed;
}
