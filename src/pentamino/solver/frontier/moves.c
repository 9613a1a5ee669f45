#include "pentamino/solver/frontier/moves.h"

#include <stdlib.h>

#include "base/cell.h"
#include "base/memory.h"

static int widest_option(const Cover *cover)
{
    int widest = 1;
    for (int i = 0; i < cover->option_count; i++) {
        const int16_t *cells = option_cells(cover, &cover->options[i]);
        widest = max_int(widest, cells[cover->options[i].size - 1] - cells[0] + 1);
    }
    return widest;
}

static bool lay_out_fields(Moves *moves)
{
    const Cover *cover = moves->cover;
    int used = widest_option(cover);
    if (used >= 64)
        return false;
    moves->window = bit(used) - 1;
    for (int kind = 0; kind < cover->kind_count; kind++) {
        int copies = cover->kinds[kind].copies;
        if (copies == 0 || copies == COVER_ANY_NUMBER)
            continue;
        int width = highest_bit((uint64_t)copies) + 1;
        if (used + width + (width > 1) > 64)
            return false;
        moves->unit[kind] = bit(used);
        moves->field[kind] = (bit(width) - 1) << used;
        moves->start += moves->field[kind] - (Frontier)copies * bit(used);
        used += width;
        if (width > 1)
            moves->guards |= bit(used++);
    }
    return true;
}

static void find_single_kind(Moves *moves)
{
    const Cover *cover = moves->cover;
    moves->minds_pockets = cover->neighbours != NULL;
    moves->single_kind = -1;
    for (int i = 0; i < cover->option_count; i++) {
        int kind = cover->options[i].kind;
        if (cover->options[i].size > 1 || kind == moves->single_kind)
            continue;
        moves->minds_pockets &= moves->single_kind < 0 && moves->unit[kind];
        if (moves->unit[kind])
            moves->single_kind = kind;
    }
}

bool moves_build(Moves *moves, const Cover *cover)
{
    *moves = (Moves){cover};
    if (!lay_out_fields(moves))
        return false;
    find_single_kind(moves);
    moves->due = allocate((size_t)cover->cell_count + 1, sizeof *moves->due);
    moves->first_option = allocate((size_t)cover->cell_count + 1, sizeof *moves->first_option);
    Frontier due = 0;
    for (int kind = 0; kind < cover->kind_count; kind++)
        due |= cover->kinds[kind].needed ? moves->field[kind] : 0;
    for (int cell = cover->cell_count, next = cover->option_count; cell >= 0; cell--) {
        for (; next > 0 && *option_cells(cover, &cover->options[next - 1]) == cell; next--)
            due &= ~moves->field[cover->options[next - 1].kind];
        moves->first_option[cell] = next;
        moves->due[cell] = due;
    }
    return true;
}

void moves_free(Moves *moves)
{
    free(moves->due);
    free(moves->first_option);
}

static void fill_group(MoveGroup *group, const Moves *moves, int cell, const Option *options,
                       int count)
{
    uint64_t clashing[64] = {0};
    uint64_t all = 0;
    for (int i = 0; i < count; i++) {
        const Option *option = &options[i];
        Frontier cells = 0;
        for (int j = 0; j < option->size; j++)
            cells |= bit(option_cells(moves->cover, option)[j] - cell);
        Frontier unit = moves->unit[option->kind];
        Frontier clashes = cells | (moves->field[option->kind] == unit ? unit : 0);
        group->adds[i] = cells + unit * option->uses;
        for (; clashes; clashes &= clashes - 1)
            clashing[lowest_bit(clashes)] |= bit(i);
        all |= bit(i);
    }
    for (int i = 0; i < FRONTIER_NIBBLES; i++) {
        uint64_t *allowed = group->allowed[i];
        allowed[0] = all;
        for (unsigned set = 1; set < 16; set++)
            allowed[set] = allowed[set & (set - 1)] & ~clashing[4 * i + lowest_bit(set)];
    }
}

static void note_neighbours(CellMoves *at, int place, int distance)
{
    int i = 0;
    while (i < at->distance_count && at->distances[i] != distance)
        i++;
    if (place + distance >= 64 || i == MOST_DISTANCES) {
        at->watched &= ~(bit(place) | (place + distance < 64 ? bit(place + distance) : 0));
        return;
    }
    at->distance_count = max_int(at->distance_count, i + 1);
    at->distances[i] = distance;
    at->has_neighbour[i] |= bit(place);
}

static void watch_for_pockets(CellMoves *at, const Cover *cover, int first)
{
    int count = min_int(cover->cell_count - first, 64);
    at->watched = UINT64_MAX >> (64 - count);
    for (int place = 0; place < count; place++) {
        for (int side = 0; side < CUBE_SIDES; side++) {
            int distance = cover->neighbours[(first + place) * CUBE_SIDES + side] - first - place;
            if (distance > 0)
                note_neighbours(at, place, distance);
        }
    }
}

CellMoves moves_at(const Moves *moves, int cell)
{
    const Option *options = moves->cover->options + moves->first_option[cell];
    int count = moves->first_option[cell + 1] - moves->first_option[cell];
    CellMoves at = {.group_count = (count + 63) / 64};
    at.groups = allocate((size_t)at.group_count, sizeof *at.groups);
    for (int i = 0; i < count; i += 64)
        fill_group(&at.groups[i / 64], moves, cell, options + i, min_int(count - i, 64));
    if (moves->minds_pockets)
        watch_for_pockets(&at, moves->cover, cell);
    return at;
}
