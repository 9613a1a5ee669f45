#include "pentamino/formats/figure_text/classic.h"

#include "base/platform.h"
#include "pentamino/model/classic_problem.h"

/* Where a figure goes on the field. */
typedef struct {
    Cell size; /* as drawn */
    bool is_turned;
} Laying;

static bool fits_field(Cell size)
{
    return size.x <= PENTA_WIDTH && size.y <= PENTA_HEIGHT;
}

static Cell on_field(Laying laying, Cube cube)
{
    Cell size = laying.is_turned ? (Cell){laying.size.y, laying.size.x} : laying.size;
    Cell inside = laying.is_turned ? (Cell){size.x - 1 - cube.y, cube.x} : (Cell){cube.x, cube.y};
    return (Cell){inside.x + (PENTA_WIDTH - size.x) / 2, inside.y + (PENTA_HEIGHT - size.y) / 2};
}

static void lay_cell(PentaGame *game, Laying laying, Cube cube)
{
    Cell cell = on_field(laying, cube);
    game->figure[cell.y][cell.x] = true;
}

static void lay_piece(PentaGame *game, Laying laying, const Cube cubes[PENTA_CELLS])
{
    Cell cells[PENTA_CELLS];
    for (int i = 0; i < PENTA_CELLS; i++)
        cells[i] = on_field(laying, cubes[i]);
    int shape;
    int position;
    Cell corner;
    if (penta_recognise(cells, &shape, &position, &corner))
        penta_place(game, penta_piece_of_shape(game, shape), position, corner);
}

PentaGame figure_game_from_marks(FigureLines *lines, const FigureMarks *marks,
                                 const PieceSet *listed)
{
    PentaGame game = penta_new_game();
    game.named_shapes = listed ? pentominoes_of(listed) : 0;
    Laying laying = {{marks->most.x - marks->least.x + 1, marks->most.y - marks->least.y + 1}};
    laying.is_turned = !fits_field(laying.size);
    if (laying.is_turned)
        text_note(&lines->text, 0, _("The figure was turned clockwise to fit the field."));
    for (int i = 0; i < marks->count; i++)
        lay_cell(&game, laying, figure_mark_cube(marks, i));
    for (int shape = 0; shape < PENTA_PIECES; shape++) {
        Cube cubes[PENTA_CELLS];
        if (!figure_marks_form_piece(marks, shape, cubes))
            continue;
        lay_piece(&game, laying, cubes);
        if (!penta_piece_allowed(&game, penta_piece_of_shape(&game, shape)))
            text_note(&lines->text, lines->keys[FIGURE_KEY_PIECES].number,
                      _("The piece %c is in the drawing but not in this list, so no solution can "
                        "keep it."),
                      PENTA_LETTERS[shape]);
    }
    return game;
}

bool figure_game_from_problem(const TilingProblem *problem, PentaGame *game)
{
    if (!problem_is_classic(problem))
        return false;
    Cube extent = figure_extent(&problem->figure);
    Laying laying = {{extent.x, extent.y}};
    uint16_t shapes = pentominoes_of(&problem->pieces);
    *game = penta_new_game();
    game->named_shapes = shapes == PENTA_ALL_SHAPES ? 0 : shapes;
    for (int i = 0; i < problem->figure.count; i++)
        lay_cell(game, laying, problem->figure.cells[i]);
    for (int i = 0; i < problem->placed.count; i++) {
        Cube cubes[POLYFORM_MAX_CELLS] = {0};
        placement_cells(&problem->figure, &problem->placed, i, cubes);
        lay_piece(game, laying, cubes);
    }
    return true;
}
