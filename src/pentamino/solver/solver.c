#include "pentamino/solver/solver.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "pentamino/model/from_game.h"
#include "pentamino/solver/classic/puzzle.h"
#include "pentamino/solver/tiling.h"

typedef struct {
    const PentaGame *game;
    PentaVisitor visit;
    void *context;
    TilingProblem problem;
} Translation;

static bool visit_as_game(void *context, const Placements *solution)
{
    const Translation *translation = context;
    PentaGame solved = game_with_solution(translation->game, &translation->problem, solution);
    return translation->visit(translation->context, &solved);
}

static PentaObstacle misplaced_piece(const PentaGame *game, int piece)
{
    PentaObstacle obstacle = puzzle_size_obstacle(penta_count_figure(game));
    if (obstacle.kind && penta_is_classic(game))
        return obstacle;
    bool sticks_out = penta_standing(game, piece) == PENTA_STICKS_OUT;
    obstacle = (PentaObstacle){sticks_out ? PENTA_PIECE_STICKS_OUT : PENTA_PIECE_NOT_ALLOWED};
    if (game->kinds.listed)
        memcpy(obstacle.name, penta_piece_name(game, piece).text, sizeof obstacle.name);
    else
        obstacle.shape = game->pieces[piece].shape;
    return obstacle;
}

PentaCount penta_list(const PentaGame *game, bool distinct, PentaVisitor visit, void *context,
                      const Control *control)
{
    Translation *translation = allocate(1, sizeof *translation);
    translation->game = game;
    translation->visit = visit;
    translation->context = context;
    const TilingProblem *problem = &translation->problem;
    int misplaced = problem_from_game(game, &translation->problem);
    PentaCount count = {.complete = true};
    if (misplaced != PENTA_NO_PIECE)
        count.obstacle = misplaced_piece(game, misplaced);
    else if (visit)
        count = tiling_list(problem, distinct, visit_as_game, translation, control);
    else
        count = tiling_count(problem, control);
    free(translation);
    return count;
}

PentaCount penta_count(const PentaGame *game, const Control *control)
{
    return penta_list(game, false, NULL, NULL, control);
}

static bool keep_first(void *first, const PentaGame *solved)
{
    *(PentaGame *)first = *solved;
    return false;
}

PentaCount penta_solve(const PentaGame *game, PentaGame *solved, const Control *control)
{
    return penta_list(game, true, keep_first, solved, control);
}
