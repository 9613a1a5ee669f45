#include "pentamino/model/from_game.h"

#include <string.h>

static void cubes_of(const PentaForm *form, Cube cubes[POLYFORM_MAX_CELLS])
{
    for (int i = 0; i < form->count; i++)
        cubes[i] = cube_at(form->cells[i].x, form->cells[i].y, 0);
}

void piece_set_from_game(const PentaGame *game, PieceSet *set)
{
    set->count = 0;
    for (int shape = 0; shape < penta_kinds_count(&game->kinds); shape++) {
        if (!penta_piece_allowed(game, penta_piece_of_shape(game, shape)))
            continue;
        PentaForm form = penta_kind_form(&game->kinds, shape, 0);
        PieceKind *kind = &set->kinds[set->count++];
        *kind = (PieceKind){.shape.count = (uint8_t)form.count,
                            .copies = (uint16_t)penta_kind_copies(&game->kinds, shape)};
        cubes_of(&form, kind->shape.cells);
        memcpy(kind->name, penta_kind_name(&game->kinds, shape).text, sizeof kind->name);
    }
}

static bool place(const PentaGame *game, int piece, TilingProblem *problem)
{
    PentaForm form = penta_lying_form(game, &game->pieces[piece]);
    Cube cubes[POLYFORM_MAX_CELLS];
    cubes_of(&form, cubes);
    int kind = piece_set_find(&problem->pieces, penta_piece_name(game, piece).text);
    return kind >= 0 && problem_place(problem, kind, cubes, form.count) == PLACING_DONE;
}

int problem_from_game(const PentaGame *game, TilingProblem *problem)
{
    memset(problem, 0, sizeof *problem);
    for (int y = 0; y < game->height; y++)
        for (int x = 0; x < game->width; x++)
            if (game->figure[y][x])
                figure_add(&problem->figure, x, y, 0);
    piece_set_from_game(game, &problem->pieces);
    problem->holes = game->holes;
    problem->one_sided = game->one_sided;
    int misplaced = PENTA_NO_PIECE;
    for (int piece = 0; piece < game->piece_count; piece++) {
        PentaStanding standing = penta_standing(game, piece);
        bool touches = standing == PENTA_ON_FIGURE || standing == PENTA_STICKS_OUT;
        if (touches && !place(game, piece, problem) && misplaced == PENTA_NO_PIECE)
            misplaced = piece;
    }
    return misplaced;
}

bool game_lay_placement(PentaGame *game, const TilingProblem *problem, const Placements *placements,
                        int placement, Cell origin)
{
    Cube cubes[POLYFORM_MAX_CELLS];
    Cell cells[POLYFORM_MAX_CELLS] = {0};
    int count = placement_cells(&problem->figure, placements, placement, cubes);
    for (int i = 0; i < count; i++)
        cells[i] = (Cell){origin.x + cubes[i].x, origin.y + cubes[i].y};
    int kind = placements->kind[placement];
    int shape =
        game->kinds.listed ? kind : penta_shape_from_letter(problem->pieces.kinds[kind].name[0]);
    return penta_place_on(game, penta_free_piece(game, shape), cells, count);
}

PentaGame game_with_solution(const PentaGame *game, const TilingProblem *problem,
                             const Placements *solution)
{
    PentaGame filled = *game;
    for (int placement = problem->placed.count; placement < solution->count; placement++)
        game_lay_placement(&filled, problem, solution, placement, (Cell){0, 0});
    return filled;
}
