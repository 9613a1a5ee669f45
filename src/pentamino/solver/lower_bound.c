#include "pentamino/solver/lower_bound.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "pentamino/solver/tree/tree_list.h"
#include "pentamino/solver/tree/walk.h"

enum { PATCH_CELLS = 48, MOST_PER_PATCH = 2000, ATTEMPTS = 16 };

typedef struct {
    const Setup *setup;
    Placements solution;
    int16_t piece_at[FIGURE_MAX_CELLS]; /* the placement on each cell of the site; -1 for a hole */
    bool taken[FIGURE_MAX_CELLS];       /* by this patch or an earlier one */
    int16_t in_patch[FIGURE_MAX_CELLS]; /* each cell's place in `patch`, or NO_CELL */
    int16_t patch[PATCH_CELLS + POLYFORM_MAX_CELLS];
} Cutter;

static bool keep_first(void *first, const Placements *solution)
{
    *(Placements *)first = *solution;
    return false;
}

static void add_piece(Cutter *cutter, Cover *patch, int cell)
{
    const Setup *setup = cutter->setup;
    int piece = cutter->piece_at[cell];
    int kind = piece < 0 ? setup->supply.count - 1
                         : setup->supply.kind_of_piece[cutter->solution.kind[piece]];
    patch->kinds[kind] = (CoverKind){(int16_t)(patch->kinds[kind].copies + 1), true};
    for (int other = 0; other < setup->site.count; other++) {
        if (other == cell || (piece >= 0 && cutter->piece_at[other] == piece)) {
            cutter->taken[other] = true;
            cutter->patch[patch->cell_count] = (int16_t)other;
            cutter->in_patch[other] = (int16_t)patch->cell_count++;
        }
    }
}

/* Grows from that cell through its neighbours. Its options are in no order, which a walk allows. */
static Cover cut_patch(Cutter *cutter, int start)
{
    const Cover *whole = &cutter->setup->cover;
    Cover patch = {.kind_count = whole->kind_count};
    memset(cutter->in_patch, NO_CELL, sizeof cutter->in_patch);
    add_piece(cutter, &patch, start);
    for (int i = 0; i < patch.cell_count * CUBE_SIDES && patch.cell_count < PATCH_CELLS; i++) {
        int cell = cutter->setup->site
                       .neighbours[cutter->patch[i / CUBE_SIDES] * CUBE_SIDES + i % CUBE_SIDES];
        if (cell != NO_CELL && !cutter->taken[cell])
            add_piece(cutter, &patch, cell);
    }
    for (const Option *option = whole->options; option < whole->options + whole->option_count;
         option++) {
        if (!patch.kinds[option->kind].copies ||
            cutter->in_patch[*option_cells(whole, option)] == NO_CELL)
            continue;
        int16_t cells[POLYFORM_MAX_CELLS] = {0};
        cells_mapped(option_cells(whole, option), option->size, cutter->in_patch, cells);
        if (cells[0] != NO_CELL)
            cover_add(&patch, option->kind, 1, cells, option->size);
    }
    return patch;
}

CappedCount lower_bound(const Setup *setup, Effort *effort)
{
    Cutter *cutter = allocate(1, sizeof *cutter);
    cutter->setup = setup;
    /* Stopping at the first solution must not stop the count. */
    Effort finding = {effort->control, effort->deadline};
    Listing listing = {true, keep_first, &cutter->solution, ATTEMPTS};
    CappedCount bound = tree_list(setup, listing, &finding).total > 0;
    for (int cell = 0; cell < setup->site.count; cell++)
        cutter->piece_at[cell] = (int16_t)(cutter->solution.cover[setup->site.in_figure[cell]] - 1);
    for (int cell = 0; cell < setup->site.count && bound > 0 && bound < COUNT_TOO_LARGE; cell++) {
        if (cutter->taken[cell])
            continue;
        Cover patch = cut_patch(cutter, cell);
        Walk walk;
        walk_start(&walk, &patch, effort);
        CappedCount ways = walk_is_in_endgame(&walk) ? walk_play_out(&walk, MOST_PER_PATCH) : 1;
        bound = capped_product(bound, ways ? ways : 1);
        walk_free(&walk);
        cover_free(&patch);
    }
    free(cutter);
    return bound;
}
