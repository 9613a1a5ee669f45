#include "scenes/blast/board/shown_solution.h"

/* In seconds, for the player to find their place again. */
static const double PAUSE_AFTER_COVER = 0.8;

void blast_shown_solution_start(BlastShownSolution *solution, App *app, const Cell *moves,
                                int count, double first_move_at)
{
    solution->count = min_int(count, BLAST_MAX_CELLS);
    solution->played = 0;
    for (int i = 0; i < solution->count; i++)
        solution->moves[i] = moves[i];
    blast_shown_solution_schedule(solution, app, first_move_at);
}

void blast_shown_solution_stop(BlastShownSolution *solution)
{
    solution->count = 0;
    solution->played = 0;
}

bool blast_shown_solution_is_running(const BlastShownSolution *solution)
{
    return solution->played < solution->count;
}

int blast_shown_solution_moves_left(const BlastShownSolution *solution)
{
    return solution->count - solution->played;
}

Cell blast_shown_solution_next_move(const BlastShownSolution *solution)
{
    return solution->moves[solution->played];
}

bool blast_shown_solution_take_due(BlastShownSolution *solution, App *app, Cell *move)
{
    if (!blast_shown_solution_is_running(solution))
        return false;
    if (app_is_covered(app)) {
        solution->due_at = app->now + PAUSE_AFTER_COVER;
        return false;
    }
    if (app->now < solution->due_at) {
        app_wake_at(app, solution->due_at);
        return false;
    }
    *move = solution->moves[solution->played++];
    return true;
}

void blast_shown_solution_schedule(BlastShownSolution *solution, App *app, double next_move_at)
{
    solution->due_at = next_move_at;
    if (blast_shown_solution_is_running(solution))
        app_wake_at(app, next_move_at);
}
