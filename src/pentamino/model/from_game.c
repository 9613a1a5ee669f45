#include "pentamino/model/from_game.h"

#include <string.h>

#include "pentamino/model/built_in_pieces.h"

static bool place(const PentaPiece *piece, TilingProblem *problem)
{
    Cell cells[PENTA_CELLS];
    Cube cubes[PENTA_CELLS];
    penta_piece_cells(piece, cells);
    for (int i = 0; i < PENTA_CELLS; i++)
        cubes[i] = cube_at(cells[i].x, cells[i].y, 0);
    int kind = piece_set_find(&problem->pieces, (char[]){PENTA_LETTERS[piece->shape], '\0'});
    return kind >= 0 && problem_place(problem, kind, cubes, PENTA_CELLS) == PLACING_DONE;
}

int problem_from_game(const PentaGame *game, TilingProblem *problem)
{
    memset(problem, 0, sizeof *problem);
    for (int y = 0; y < PENTA_HEIGHT; y++)
        for (int x = 0; x < PENTA_WIDTH; x++)
            if (game->figure[y][x])
                figure_add(&problem->figure, x, y, 0);
    PieceKind pentominoes[BUILT_IN_SET_MAX_KINDS];
    built_in_set("pentominoes", false, pentominoes);
    for (int shape = 0; shape < PENTA_PIECES; shape++)
        if (penta_piece_allowed(game, penta_piece_of_shape(game, shape)))
            piece_set_add(&problem->pieces, &pentominoes[shape]);
    int misplaced = PENTA_NO_PIECE;
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        PentaStanding standing = penta_standing(game, piece);
        bool touches = standing == PENTA_ON_FIGURE || standing == PENTA_STICKS_OUT;
        if (touches && !place(&game->pieces[piece], problem) && misplaced == PENTA_NO_PIECE)
            misplaced = piece;
    }
    return misplaced;
}

static void lay(PentaGame *game, int shape, const Cube cells[PENTA_CELLS])
{
    Cube corner = cubes_corner(cells, PENTA_CELLS);
    for (int position = 0; position < penta_position_count(shape); position++) {
        PentaForm form = penta_form(shape, position);
        int same = 0;
        while (same < PENTA_CELLS && form.cells[same].x == cells[same].x - corner.x &&
               form.cells[same].y == cells[same].y - corner.y)
            same++;
        if (same == PENTA_CELLS) {
            penta_place(game, penta_piece_of_shape(game, shape), position,
                        (Cell){corner.x, corner.y});
            return;
        }
    }
}

PentaGame game_with_solution(const PentaGame *game, const TilingProblem *problem,
                             const Placements *solution)
{
    PentaGame filled = *game;
    for (int placement = problem->placed.count; placement < solution->count; placement++) {
        Cube cells[POLYFORM_MAX_CELLS] = {0};
        placement_cells(&problem->figure, solution, placement, cells);
        const PieceKind *kind = &problem->pieces.kinds[solution->kind[placement]];
        lay(&filled, penta_shape_from_letter(kind->name[0]), cells);
    }
    return filled;
}
