/* Every way of searching, against the plain solver, on seeded random problems. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "pentamino/pictures.h"
#include "pentamino/solver/first_tiling.h"
#include "pentamino/solver/plain_tiling.h"

#ifndef PROBLEMS
#define PROBLEMS 500
#endif

/* A box with a few cells taken out, most often along with their images, so that symmetry is common.
 * It may fall apart. */
static void make_figure(TilingFigure *figure, bool solid, Random *random)
{
    int width = 2 + random_below(random, solid ? 2 : 4);
    int height = random_below(random, 2) ? width : 1 + random_below(random, solid ? 3 : 5);
    int depth = solid ? 2 + random_below(random, 2) : 1;
    bool gone[5][5][5] = {0};
    int symmetry = random_below(random, 6);
    for (int cuts = random_below(random, 3); cuts > 0; cuts--) {
        int x = random_below(random, width);
        int y = random_below(random, height);
        int z = random_below(random, depth);
        for (int i = 0; i < 6; i++) {
            gone[x][y][z] = true;
            Cube next = symmetry == 0   ? cube_at(width - 1 - x, y, z)
                        : symmetry == 1 ? cube_at(width - 1 - x, height - 1 - y, depth - 1 - z)
                        : symmetry == 2 && width == height ? cube_at(width - 1 - y, x, z)
                        : symmetry == 3 && width == height ? cube_at(y, x, z)
                        : symmetry == 4                    ? cube_at(y, z, x)
                                                           : cube_at(x, y, z);
            x = (uint8_t)next.x;
            y = (uint8_t)next.y;
            z = (uint8_t)next.z;
        }
    }
    for (int i = 0; i < width * height * depth; i++)
        if (!gone[i % width][i / width % height][i / width / height])
            figure_add(figure, 3 + i % width, 1 + i / width % height, i / width / height);
}

static void add_piece(TilingProblem *problem, Polyform shape, int copies)
{
    PieceKind kind = {.shape = shape, .copies = (uint16_t)copies};
    snprintf(kind.name, sizeof kind.name, "A%d", problem->pieces.count);
    if (problem->pieces.count < 30)
        piece_set_add(&problem->pieces, &kind);
}

/* Mostly from touching cells, but now and then in parts. */
static int cut_piece(const TilingFigure *figure, int first, bool *cut, Cube *cells, Random *random)
{
    int count = 0;
    int size = 2 + random_below(random, 4);
    cells[count++] = figure->cells[first];
    cut[first] = true;
    bool in_parts = random_below(random, 40) == 0;
    for (int tries = 0; tries < 60 && count < size; tries++) {
        Cube from = cells[random_below(random, count)];
        Cube step = cube_moved(cube_at(1, in_parts, 0), random_below(random, MOTIONS));
        int index = figure_index(figure, from.x + step.x, from.y + step.y, from.z + step.z);
        if (index >= 0 && !cut[index]) {
            cut[index] = true;
            cells[count++] = figure->cells[index];
        }
    }
    return count;
}

/* The pieces are cut from the figure, so most problems have solutions. */
static void make_pieces(TilingProblem *problem, Random *random)
{
    bool cut[PLAIN_MAX_CELLS] = {0};
    bool with_twins = random_below(random, 3) == 0;
    bool with_holes = random_below(random, 3) == 0;
    bool with_placed = random_below(random, 4) == 0;
    bool with_spares = random_below(random, 4) == 0;
    for (int first = 0; first < problem->figure.count; first++) {
        if (cut[first])
            continue;
        Cube cells[5];
        int count = cut_piece(&problem->figure, first, cut, cells, random);
        Polyform shape = polyform_of(cells, count);
        if (with_holes && problem->holes + count <= 3) {
            problem->holes += count;
            continue;
        }
        int copies = !with_spares || random_below(random, 2) ? 1
                     : random_below(random, 2)               ? 3
                                                             : PIECE_ANY_NUMBER;
        add_piece(problem, shape, copies);
        if (with_placed && random_below(random, 3) == 0)
            problem_place(problem, problem->pieces.count - 1, cells, count);
        Polyform mirrored = polyform_moved(&shape, MOTION_MIRROR);
        if (with_twins && !polyforms_alike(&shape, &mirrored, problem_turning(problem)))
            add_piece(problem, mirrored, copies);
    }
    problem->holes += random_below(random, 12) == 0;
}

typedef struct {
    TilingProblem problem;
    TilingProblem rebuilt;
    PlainTilings plain;
    bool distinct;
    Partition listed[PLAIN_MAX_SOLUTIONS];
    int count;
    Partition first;
    Placements solution;
} Trial;

/* Laying its pieces one by one checks their shapes, names and numbers. */
static void assert_can_be_laid(Trial *trial, const Placements *solution)
{
    trial->rebuilt = trial->problem;
    for (int i = trial->problem.placed.count; i < solution->count; i++) {
        Cube cells[POLYFORM_MAX_CELLS];
        int count = placement_cells(&trial->problem.figure, solution, i, cells);
        assert_int_equal(problem_place(&trial->rebuilt, solution->kind[i], cells, count),
                         PLACING_DONE);
    }
}

static bool note(void *context, const Placements *solution)
{
    Trial *trial = context;
    Partition partition = partition_of(&trial->problem, solution);
    const Partition *known = bsearch(&partition, trial->plain.solutions, (size_t)trial->plain.total,
                                     sizeof partition, partition_compare);
    assert_non_null(known);
    assert_true(trial->count < trial->plain.total);
    if (trial->count == 0)
        trial->first = partition;
    if (trial->count < 8)
        assert_can_be_laid(trial, solution);
    trial->listed[trial->count++] =
        trial->distinct ? trial->plain.classes[known - trial->plain.solutions] : partition;
    return true;
}

static void assert_agrees(const Trial *trial, PentaCount count)
{
    assert_true(count.complete);
    assert_int_equal(count.total, trial->plain.total);
    assert_int_equal(count.distinct, trial->plain.distinct);
    assert_int_equal(count.obstacle.kind == PENTA_NO_OBSTACLE, count.total > 0);
}

static void assert_listing(Trial *trial, bool distinct)
{
    trial->distinct = distinct;
    trial->count = 0;
    assert_agrees(trial, tiling_list(&trial->problem, distinct, note, trial, &(Control){0}));
    assert_int_equal(trial->count, distinct ? trial->plain.distinct : trial->plain.total);
    qsort(trial->listed, (size_t)trial->count, sizeof(Partition), partition_compare);
    for (int i = 1; i < trial->count; i++)
        assert_int_not_equal(partition_compare(&trial->listed[i - 1], &trial->listed[i]), 0);
    if (tiling_solve(&trial->problem, &trial->solution, &(Control){.portable = true}).total > 0) {
        Partition first = partition_of(&trial->problem, &trial->solution);
        assert_memory_equal(&first, &trial->first, sizeof first);
    }
}

static void check_problems(bool solid, bool one_sided)
{
    static const Control CONTROLS[] = {
        {0},
        {.tiling_method = TILING_BY_TREE, .threads = 2},
        {.tiling_method = TILING_BY_TREE, .portable = true},
        {.tiling_method = TILING_BY_TREE, .no_avx512 = true},
        {.tiling_method = TILING_BY_FRONTIERS},
        {.tiling_method = TILING_BY_FRONTIERS, .portable = true, .threads = 2, .memory = 1},
    };
    Trial *trial = allocate(1, sizeof *trial);
    int with_own_symmetry = 0;
    int unsolvable = 0;
    for (int seed = 0; seed < PROBLEMS; seed++) {
        Random random = {(uint64_t)(seed * 4 + solid * 2 + one_sided)};
        memset(&trial->problem, 0, sizeof trial->problem);
        trial->problem.one_sided = one_sided;
        make_figure(&trial->problem.figure, solid, &random);
        if (trial->problem.figure.count == 0 || figure_is_solid(&trial->problem.figure) != solid)
            continue;
        make_pieces(&trial->problem, &random);
        if (!plain_tilings(&trial->problem, &trial->plain))
            continue;
        for (size_t i = 0; i < COUNT_OF(CONTROLS); i++)
            assert_agrees(trial, tiling_count(&trial->problem, &CONTROLS[i]));
        assert_listing(trial, false);
        assert_listing(trial, true);
        unsolvable += trial->plain.total == 0;
        with_own_symmetry += trial->plain.total && trial->plain.total % trial->plain.distinct;
    }
    assert_true(with_own_symmetry > PROBLEMS / 40);
    assert_true(unsolvable > PROBLEMS / 100);
    free(trial);
}

static void flat_problems_agree(void **state)
{
    check_problems(false, false);
}

static void one_sided_problems_agree(void **state)
{
    check_problems(false, true);
}

static void solid_problems_agree(void **state)
{
    check_problems(true, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_problems_agree),
        cmocka_unit_test(one_sided_problems_agree),
        cmocka_unit_test(solid_problems_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
