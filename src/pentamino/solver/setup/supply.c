#include "pentamino/solver/setup/supply.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/cell.h"

static Polyform least_orientation(const Polyform *shape, Turning turning)
{
    Polyform all[POLYFORM_MAX_ORIENTATIONS];
    int count = polyform_orientations(shape, turning, all);
    if (count == 0)
        count = polyform_orientations(shape, TURN_IN_SPACE, all);
    int least = 0;
    for (int i = 1; i < count; i++)
        if (memcmp(all[i].cells, all[least].cells, shape->count * sizeof(Cube)) < 0)
            least = i;
    return all[least];
}

static int kind_with_shape(const Supply *supply, const Polyform *shape)
{
    for (int kind = 0; kind < supply->count; kind++)
        if (polyforms_equal(&supply->kinds[kind].shape, shape))
            return kind;
    return -1;
}

static bool is_connected(const Polyform *shape)
{
    uint64_t reached = 1;
    for (uint64_t waiting = 1; waiting;) {
        Cube from = shape->cells[lowest_bit(waiting)];
        waiting &= waiting - 1;
        for (int i = 0; i < shape->count; i++) {
            if (cubes_touch(from, shape->cells[i])) {
                waiting |= bit(i) & ~reached;
                reached |= bit(i);
            }
        }
    }
    return count_bits(reached) == shape->count;
}

static void gather_kinds(Supply *supply, const PieceSet *pieces)
{
    for (int piece = 0; piece < pieces->count; piece++) {
        Polyform shape = least_orientation(&pieces->kinds[piece].shape, supply->turning);
        int kind = kind_with_shape(supply, &shape);
        if (kind < 0) {
            kind = supply->count++;
            supply->kinds[kind] = (SupplyKind){shape, .piece = piece};
        }
        supply->kind_of_piece[piece] = (uint8_t)kind;
        int *listed = &supply->kinds[kind].listed;
        int copies = pieces->kinds[piece].copies;
        bool any = *listed == PIECE_ANY_NUMBER || copies == PIECE_ANY_NUMBER;
        *listed = any ? PIECE_ANY_NUMBER : min_int(*listed + copies, PIECE_ANY_NUMBER - 1);
    }
}

static void pair_twins(Supply *supply)
{
    supply->mirrors = true;
    for (int i = 0; i < supply->count; i++) {
        SupplyKind *kind = &supply->kinds[i];
        kind->twin = i;
        if (supply->turning == TURN_AND_FLIP)
            continue;
        Polyform mirrored = polyform_moved(&kind->shape, MOTION_MIRROR);
        mirrored = least_orientation(&mirrored, supply->turning);
        kind->twin = kind_with_shape(supply, &mirrored);
        supply->mirrors &= kind->twin >= 0 && supply->kinds[kind->twin].listed == kind->listed;
    }
}

void supply_build(Supply *supply, const TilingProblem *problem)
{
    supply->turning = problem_turning(problem);
    supply->holes = problem->holes;
    supply->count = supply->area = supply->free_cells = 0;
    for (int i = 0; i < problem->figure.count; i++)
        supply->free_cells += !problem->placed.cover[i];
    gather_kinds(supply, &problem->pieces);
    pair_twins(supply);
    int placed[SUPPLY_MAX_KINDS] = {0};
    for (int i = 0; i < problem->placed.count; i++)
        placed[supply->kind_of_piece[problem->placed.kind[i]]]++;
    supply->connected = true;
    int to_cover = max_int(supply->free_cells - supply->holes, 0);
    for (int i = 0; i < supply->count; i++) {
        SupplyKind *kind = &supply->kinds[i];
        int left = kind->listed - placed[i];
        kind->copies = min_int(left, to_cover / kind->shape.count);
        supply->area += left * kind->shape.count;
        supply->connected &= is_connected(&kind->shape);
    }
    supply->exact = supply->area == to_cover;
    if (supply->holes > 0) {
        int kind = supply->count++;
        supply->kinds[kind] = (SupplyKind){{1}, supply->holes, supply->holes, kind, -1};
    }
}

int shape_imbalance(const Polyform *shape)
{
    int sum = 0;
    for (int i = 0; i < shape->count; i++)
        sum += chessboard_colour(shape->cells[i]);
    return abs(sum);
}
