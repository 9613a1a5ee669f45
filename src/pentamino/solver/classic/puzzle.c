#include "pentamino/solver/classic/puzzle.h"

#include <string.h>

#include "pentamino/model/classic_problem.h"

/* -1 for a cell that is not free, on the field or off it. */
static int puzzle_index_at(const Puzzle *puzzle, Cell cell)
{
    return penta_field_contains(cell) ? puzzle->index_at[cell.y][cell.x] : -1;
}

static void gather_pieces(const TilingProblem *problem, Puzzle *puzzle)
{
    for (int kind = 0; kind < problem->pieces.count; kind++) {
        int shape = pentomino_of(&problem->pieces.kinds[kind]);
        puzzle->kind_of_shape[shape] = (uint8_t)kind;
        if (!memchr(problem->placed.kind, kind, (size_t)problem->placed.count))
            puzzle->shapes |= 1U << shape; /* NOLINT: a classic problem has only pentominoes */
    }
}

static Cell field_cell(const TilingProblem *problem, int index)
{
    return (Cell){problem->figure.cells[index].x, problem->figure.cells[index].y};
}

static void gather_cells(const TilingProblem *problem, Puzzle *puzzle)
{
    memset(puzzle->index_at, -1, sizeof puzzle->index_at);
    for (int i = 0; i < problem->figure.count; i++) {
        if (problem->placed.cover[i])
            continue;
        Cell cell = field_cell(problem, i);
        puzzle->index_at[cell.y][cell.x] = (int8_t)puzzle->cell_count;
        puzzle->in_figure[puzzle->cell_count] = (uint8_t)i;
        puzzle->cells[puzzle->cell_count++] = cell;
    }
}

static bool is_symmetry(const TilingProblem *problem, Box box, int transform)
{
    for (int i = 0; i < problem->figure.count; i++) {
        Cell image = box_image_of(box, field_cell(problem, i), transform);
        int index = figure_index(&problem->figure, image.x, image.y, 0);
        if (index < 0 || problem->placed.cover[index] != problem->placed.cover[i])
            return false;
    }
    return true;
}

static void find_symmetries(const TilingProblem *problem, Puzzle *puzzle)
{
    Cube corner = cubes_corner(problem->figure.cells, problem->figure.count);
    Cube extent = figure_extent(&problem->figure);
    Box box = {corner.x, corner.y, extent.x - corner.x, extent.y - corner.y};
    for (int transform = 0; transform < TRANSFORMS; transform++) {
        if (!is_symmetry(problem, box, transform))
            continue;
        int symmetry = puzzle->symmetry_count++;
        puzzle->transforms[symmetry] = transform;
        for (int i = 0; i < puzzle->cell_count; i++)
            puzzle->images[symmetry][i] =
                (uint8_t)puzzle_index_at(puzzle, box_image_of(box, puzzle->cells[i], transform));
    }
}

PentaObstacle puzzle_size_obstacle(int cells)
{
    if (cells == 0)
        return (PentaObstacle){PENTA_NO_FIGURE};
    if (cells > PUZZLE_MAX_CELLS)
        return (PentaObstacle){PENTA_TOO_MANY_CELLS, cells};
    if (cells % PENTA_CELLS != 0)
        return (PentaObstacle){PENTA_NOT_FIVES, cells};
    return (PentaObstacle){0};
}

PentaObstacle puzzle_from_problem(const TilingProblem *problem, Puzzle *puzzle)
{
    *puzzle = (Puzzle){0};
    PentaObstacle obstacle = puzzle_size_obstacle(problem->figure.count);
    int surplus = max_int(problem->figure.count - problem->pieces.count * PENTA_CELLS, 0);
    if (obstacle.kind != PENTA_NO_OBSTACLE) {
        obstacle.holes = surplus;
        return obstacle;
    }
    gather_pieces(problem, puzzle);
    gather_cells(problem, puzzle);
    puzzle->spare = count_bits(puzzle->shapes) - puzzle->cell_count / PENTA_CELLS;
    if (puzzle->spare < 0)
        return (PentaObstacle){PENTA_TOO_FEW_PIECES, -puzzle->spare, .holes = surplus};
    find_symmetries(problem, puzzle);
    return obstacle;
}

void puzzle_fill(const Puzzle *puzzle, const TilingProblem *problem, const Tiling *tiling,
                 Placements *solution)
{
    const Placements *placed = &problem->placed;
    solution->count = placed->count;
    memcpy(solution->kind, placed->kind, (size_t)placed->count);
    memcpy(solution->cover, placed->cover, (size_t)problem->figure.count * sizeof *placed->cover);
    for (int shape = 0; shape < PENTA_PIECES; shape++) {
        if (tiling->of_shape[shape])
            solution->kind[solution->count++] = puzzle->kind_of_shape[shape];
        for (CellBits cells = tiling->of_shape[shape]; cells; cells &= cells - 1)
            solution->cover[puzzle->in_figure[lowest_bit(cells)]] = (uint16_t)solution->count;
    }
}
