#include "pentamino/solver/plain_tiling.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

enum { MOST_KINDS = 32, MOST_STEPS = 300000 };

typedef struct {
    int axes[3];
    int signs[3];
    bool reflects;
} Matrix;

typedef struct {
    int count;
    int cells[PLAIN_MAX_CELLS][3];
} Points;

typedef struct {
    const TilingProblem *problem;
    bool solid;
    Matrix matrices[48];
    int matrix_count;
    Points shapes[MOST_KINDS]; /* in the least position */
    int left[MOST_KINDS];      /* kept by the first kind with each shape */
    uint64_t (*placements)[PLAIN_MAX_CELLS * 48];
    int placement_count[MOST_KINDS];
    Partition now;
    int steps;
    PlainTilings *tilings;
} Plain;

static void list_matrices(Plain *plain)
{
    for (int code = 0; code < 27 * 8; code++) {
        int a = code % 3, b = code / 3 % 3, c = code / 9 % 3, signs = code / 27;
        Matrix m = {{a, b, c}, {signs & 1 ? -1 : 1, signs & 2 ? -1 : 1, signs & 4 ? -1 : 1}};
        int determinant = (b - a) * (c - a) * (c - b) * m.signs[0] * m.signs[1] * m.signs[2];
        m.reflects = determinant < 0;
        if (determinant != 0 && (plain->solid || (c == 2 && m.signs[2] == 1)))
            plain->matrices[plain->matrix_count++] = m;
    }
}

static Points points_of(const Cube *cubes, int count)
{
    Points points = {count};
    for (int i = 0; i < count; i++)
        memcpy(points.cells[i], (int[]){cubes[i].x, cubes[i].y, cubes[i].z}, sizeof *points.cells);
    return points;
}

/* Moved, and pushed into the corner. The cells keep their order. */
static Points moved(const Points *points, const Matrix *m)
{
    Points image = {points->count};
    for (int axis = 0; axis < 3; axis++) {
        int least = 1000;
        for (int i = 0; i < points->count; i++) {
            image.cells[i][axis] = m->signs[axis] * points->cells[i][m->axes[axis]];
            least = image.cells[i][axis] < least ? image.cells[i][axis] : least;
        }
        for (int i = 0; i < points->count; i++)
            image.cells[i][axis] -= least;
    }
    return image;
}

static int point_compare(const void *a, const void *b)
{
    return memcmp(a, b, 3 * sizeof(int));
}

static bool moves_pieces(const Plain *plain, const Matrix *m)
{
    return !m->reflects || (!plain->solid && !plain->problem->one_sided);
}

static Points least_position(const Plain *plain, const Points *points)
{
    Points least = {0};
    for (const Matrix *m = plain->matrices; m < plain->matrices + plain->matrix_count; m++) {
        Points image = moved(points, m);
        qsort(image.cells, (size_t)image.count, sizeof *image.cells, point_compare);
        if (moves_pieces(plain, m) && (!least.count || memcmp(&image, &least, sizeof least) < 0))
            least = image;
    }
    return least;
}

static int first_kind_like(const Plain *plain, const Points *shape)
{
    for (int kind = 0; kind < plain->problem->pieces.count; kind++)
        if (memcmp(&plain->shapes[kind], shape, sizeof *shape) == 0)
            return kind;
    return -1;
}

static void list_placements(Plain *plain, int kind)
{
    const TilingFigure *figure = &plain->problem->figure;
    for (const Matrix *m = plain->matrices; m < plain->matrices + plain->matrix_count; m++) {
        Points shape = moved(&plain->shapes[kind], m);
        for (const Cube *at = figure->cells; at < figure->cells + figure->count; at++) {
            uint64_t cells = 0;
            for (int i = 0; i < shape.count; i++) {
                int index = figure_index(figure, at->x + shape.cells[i][0] - shape.cells[0][0],
                                         at->y + shape.cells[i][1] - shape.cells[0][1],
                                         at->z + shape.cells[i][2] - shape.cells[0][2]);
                cells |= index >= 0 ? bit(index) : 0;
            }
            bool is_new = moves_pieces(plain, m) && count_bits(cells) == shape.count;
            for (int i = 0; i < plain->placement_count[kind]; i++)
                is_new &= plain->placements[kind][i] != cells;
            if (is_new)
                plain->placements[kind][plain->placement_count[kind]++] = cells;
        }
    }
}

static void fill(Plain *plain, uint64_t empty, int holes)
{
    if (++plain->steps > MOST_STEPS)
        return;
    if (!empty) {
        if (holes == 0 && plain->tilings->total == PLAIN_MAX_SOLUTIONS)
            plain->steps = MOST_STEPS + 1;
        else if (holes == 0)
            plain->tilings->solutions[plain->tilings->total++] = plain->now;
        return;
    }
    int first = lowest_bit(empty);
    plain->now.at[first] = 0;
    if (holes > 0)
        fill(plain, empty ^ bit(first), holes - 1);
    for (int kind = 0; kind < plain->problem->pieces.count; kind++) {
        for (int i = 0; i < plain->placement_count[kind] && plain->left[kind] > 0; i++) {
            uint64_t cells = plain->placements[kind][i];
            if (cells & ~empty || lowest_bit(cells) != first)
                continue;
            for (uint64_t rest = cells; rest; rest &= rest - 1)
                plain->now.at[lowest_bit(rest)] = (uint8_t)(first + 1);
            plain->left[kind]--;
            fill(plain, empty ^ cells, holes);
            plain->left[kind]++;
        }
    }
}

static bool list_mirrors_to_itself(const Plain *plain)
{
    for (int kind = 0; kind < plain->problem->pieces.count; kind++) {
        Points mirrored = moved(&plain->shapes[kind], &(Matrix){{0, 1, 2}, {-1, 1, 1}});
        mirrored = least_position(plain, &mirrored);
        int twin = first_kind_like(plain, &mirrored);
        if (twin < 0 ||
            plain->left[twin] != plain->left[first_kind_like(plain, &plain->shapes[kind])])
            return false;
    }
    return true;
}

static Partition relabelled(const int *labels, int count)
{
    Partition partition = {0};
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (labels[first] != labels[i])
            first++;
        partition.at[i] = (uint8_t)(labels[i] ? first + 1 : 0);
    }
    return partition;
}

Partition partition_of(const TilingProblem *problem, const Placements *placements)
{
    int labels[PLAIN_MAX_CELLS] = {0};
    for (int i = 0; i < problem->figure.count; i++)
        labels[i] = placements->cover[i];
    return relabelled(labels, problem->figure.count);
}

int partition_compare(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Partition));
}

static Partition carried(const Partition *partition, const int *onto, int count)
{
    int labels[PLAIN_MAX_CELLS] = {0};
    for (int i = 0; i < count; i++)
        labels[onto[i]] = partition->at[i];
    return relabelled(labels, count);
}

static void lower_classes(Plain *plain, const Matrix *m)
{
    const TilingFigure *figure = &plain->problem->figure;
    Points points = points_of(figure->cells, figure->count);
    Points home = moved(&points, &(Matrix){{0, 1, 2}, {1, 1, 1}});
    Points image = moved(&points, m);
    int onto[PLAIN_MAX_CELLS] = {0};
    for (int i = 0; i < figure->count; i++) {
        while (onto[i] < figure->count && point_compare(home.cells[onto[i]], image.cells[i]) != 0)
            onto[i]++;
        if (onto[i] == figure->count)
            return;
    }
    Partition placed = partition_of(plain->problem, &plain->problem->placed);
    Partition placed_image = carried(&placed, onto, figure->count);
    for (int i = 0; i < plain->tilings->total && !partition_compare(&placed, &placed_image); i++) {
        Partition other = carried(&plain->tilings->solutions[i], onto, figure->count);
        if (partition_compare(&other, &plain->tilings->classes[i]) < 0)
            plain->tilings->classes[i] = other;
    }
}

bool plain_tilings(const TilingProblem *problem, PlainTilings *tilings)
{
    const TilingFigure *figure = &problem->figure;
    Plain plain = {problem, figure->cells[0].z != figure->cells[figure->count - 1].z,
                   .placements = allocate(MOST_KINDS, sizeof *plain.placements),
                   .tilings = tilings};
    list_matrices(&plain);
    for (int kind = 0; kind < problem->pieces.count; kind++) {
        const PieceKind *piece = &problem->pieces.kinds[kind];
        Points points = points_of(piece->shape.cells, piece->shape.count);
        plain.shapes[kind] = least_position(&plain, &points);
        int *left = &plain.left[first_kind_like(&plain, &plain.shapes[kind])];
        *left = *left + piece->copies < PIECE_ANY_NUMBER ? *left + piece->copies : PIECE_ANY_NUMBER;
        list_placements(&plain, kind);
    }
    bool mirrors = list_mirrors_to_itself(&plain);
    for (int i = 0; i < problem->placed.count; i++)
        plain.left[first_kind_like(&plain, &plain.shapes[problem->placed.kind[i]])]--;
    plain.now = partition_of(problem, &problem->placed);
    uint64_t empty = 0;
    for (int i = 0; i < figure->count; i++)
        empty |= plain.now.at[i] ? 0 : bit(i);
    tilings->total = tilings->distinct = 0;
    fill(&plain, empty, problem->holes);
    free(plain.placements);
    if (plain.steps > MOST_STEPS)
        return false;
    qsort(tilings->solutions, (size_t)tilings->total, sizeof(Partition), partition_compare);
    memcpy(tilings->classes, tilings->solutions, sizeof tilings->classes);
    for (int i = 0; i < plain.matrix_count; i++)
        if (mirrors || !plain.matrices[i].reflects)
            lower_classes(&plain, &plain.matrices[i]);
    for (int i = 0; i < tilings->total; i++)
        tilings->distinct += !partition_compare(&tilings->classes[i], &tilings->solutions[i]);
    return true;
}
