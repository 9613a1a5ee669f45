#include "blast/solver/strategy/solver_state.h"

#include <math.h>

#include "base/platform.h"
#include "blast/solver/search/beam.h"
#include "blast/solver/search/full_search.h"

enum { STEPS_WORTH_TIMING = 10000, SMALLEST_FULL_SEARCH = 2000, USUAL_GROWTH = 8 };
/* How many times as wide as the one before the last beam may be planned. */
enum { USUAL_LEAP = 3 * BEAM_GROWTH, LONGEST_LEAP = 256 };

static const double ENDLESS = 1e17;

int solver_limit(const Solver *solver)
{
    const BlastAnswer *answer = solver->answer;
    return answer->result == BLAST_SOLVED ? answer->blasts - 1 : solver->space.board.most_blasts;
}

void solver_raise_bound(Solver *solver, int bound)
{
    solver->answer->lower_bound = max_int(solver->answer->lower_bound, bound);
}

bool solver_is_done(const Solver *solver)
{
    const BlastAnswer *answer = solver->answer;
    return answer->lower_bound > solver_limit(solver) || solver->budget.spent ||
           (solver->search->any_solution && answer->result == BLAST_SOLVED);
}

void solver_take_new_bounds(Solver *solver)
{
    solver_raise_bound(solver, lower_bound_of(&solver->space, solver->space.board.start));
    solver->last_full_steps = 0;
    solver->next_full_steps = SMALLEST_FULL_SEARCH;
    solver->growth = USUAL_GROWTH;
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
        solver_raise_bound(solver, min_int(limit, solver_limit(solver)) + 1);
    }
    return (double)(solver->budget.steps - steps_before);
}

double solver_steps_left(const Solver *solver, const Beams *beams)
{
    const Budget *budget = &solver->budget;
    double left = fmin((double)(budget->most_steps - budget->steps), ENDLESS);
    if (isfinite(budget->deadline) && beams->step_seconds > 0)
        left = fmin(left, (budget->deadline - platform_now()) / beams->step_seconds);
    return fmax(left, 0);
}

int solver_longest_leap(const Beams *beams)
{
    return beams->leaps ? LONGEST_LEAP : USUAL_LEAP;
}

int solver_next_width(const Solver *solver, const Beams *beams)
{
    if (beams->width == 0)
        return 1;
    /* A led beam can narrow to fit the budget, so it gets the room to use all of it. */
    double share = beams->patterns ? 1.5 : 0.9;
    double affordable = share * solver_steps_left(solver, beams) / beams->last_steps;
    double factor = affordable < solver_longest_leap(beams) ? affordable : BEAM_GROWTH;
    /* The nodes of a far wider beam share more guesses, and so are cheaper than was measured. */
    if (factor > USUAL_LEAP)
        factor *= 2;
    double width =
        fmin(beams->width * factor, beam_widest(&solver->space, beams->patterns, &solver->budget));
    return width >= beams->width * 1.2 + 1 ? (int)width : 0;
}

void solver_run_beam(Solver *solver, Beams *beams, int width)
{
    int64_t before = solver->budget.steps;
    int limit = solver_limit(solver);
    double started = platform_now();
    beam_search(&solver->space, beams->patterns, limit, width, &solver->budget, &solver->attempt);
    beams->width = width;
    beams->last_steps = take_attempt(solver, limit, before);
    beams->steps += beams->last_steps;
    if (beams->last_steps >= STEPS_WORTH_TIMING)
        beams->step_seconds = (platform_now() - started) / beams->last_steps;
}

void solver_run_full_search(Solver *solver, double most_steps)
{
    int64_t before = solver->budget.steps;
    int limit = solver->answer->lower_bound;
    full_search(
        &solver->space, limit,
        (int64_t)fmin(solver->next_full_steps, solver_steps_left(solver, &solver->beams) + 1),
        (int64_t)fmin(most_steps, ENDLESS), &solver->budget, &solver->attempt);
    double steps = take_attempt(solver, limit, before);
    solver->full_steps += steps;
    if (!solver->attempt.exhaustive) {
        solver->next_full_steps = 3 * fmax(steps, solver->next_full_steps);
        return;
    }
    if (solver->last_full_steps > SMALLEST_FULL_SEARCH)
        solver->growth = fmax(1, fmin(steps / solver->last_full_steps, 2 * USUAL_GROWTH));
    solver->last_full_steps = steps;
    solver->next_full_steps = fmax(steps * solver->growth, SMALLEST_FULL_SEARCH);
}

double solver_proof_forecast(const Solver *solver)
{
    double total = 0;
    double steps = solver->next_full_steps;
    for (int limit = solver->answer->lower_bound; limit <= solver_limit(solver) && total < ENDLESS;
         limit++) {
        total += steps;
        steps *= solver->growth;
    }
    return total;
}
