#include "blast/solver/solver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "blast/solver/strategy/classic.h"
#include "blast/solver/strategy/strongest.h"

enum { DEFAULT_MEMORY = 256 << 20, SMALLEST_MEMORY = 1 << 20 };

void blast_solve(const BlastGame *game, const BlastSearch *search, BlastAnswer *answer)
{
    *answer =
        (BlastAnswer){.result = blast_state(game) == BLAST_WON ? BLAST_SOLVED : BLAST_UNKNOWN};
    size_t memory = search->memory ? search->memory : DEFAULT_MEMORY;
    Solver *solver = allocate(1, sizeof *solver);
    *solver = (Solver){game, search, answer,
                       .budget = {&search->control, control_deadline(&search->control),
                                  search->steps > 0 ? search->steps : INT64_MAX,
                                  memory > SMALLEST_MEMORY ? memory : SMALLEST_MEMORY}};
    board_from_game(&solver->space.board, game);
    solver_take_new_bounds(solver);
    if (search->strategy == BLAST_CLASSIC)
        classic_solve(solver);
    else
        strongest_solve(solver);
    if (answer->lower_bound > solver_limit(solver)) {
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
