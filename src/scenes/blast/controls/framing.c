#include "scenes/blast/controls/framing.h"

#include "base/random.h"

static Rect bounds_of(const BlastCellSet *cells, const BlastGrid *grid)
{
    Rect bounds = {0};
    for (int y = 0; y < grid->rows; y++)
        for (int x = 0; x < grid->columns; x++)
            if (cells->has[y][x])
                bounds = rect_union(bounds, blast_grid_cell(grid, (Cell){x, y}));
    return bounds;
}

Framing blast_framing(const BlastCurrentLevel *current, const BlastHints *hints,
                      const BlastGrid *grid)
{
    const BlastPositionHelp *here = &hints->here;
    Framing framing = {.subject = current->starts, .content = grid->cells};
    /* The view stays on one move of a solution until that has been seen. */
    if (current->playback.animating || (!here->has_hint && !here->has_nudge))
        return framing;
    BlastCellSet marked = hints->here.nudge.cells;
    if (here->has_hint) {
        blast_removal(&here->game.map, here->hint, &marked);
        marked.has[here->hint.y][here->hint.x] = true;
    }
    framing.followed = bounds_of(&marked, grid);
    framing.cue = hash_bytes(&here->requested_at, sizeof here->requested_at) +
                  2 * (uint64_t)current->revision + here->has_hint;
    return framing;
}
