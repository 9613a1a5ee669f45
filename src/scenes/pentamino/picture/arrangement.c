#include "scenes/pentamino/picture/arrangement.h"

#include <math.h>

#include "pentamino/game.h"

enum { LARGEST_SLOT = 170, MOST_LINES = 4, SLOTS_PER_LINE = 5 };

/* The most of the window's width or height that the tray may take, unless a finger needs more. */
#define TRAY_SHARE 0.34
#define LARGE_TRAY_SHARE 0.45 /* with more than twelve slots */

static double cell_within(const PentaSpace *space, double width, double height)
{
    double cell = fmin((width - 2 * space->padding) / space->view.width,
                       (height - 2 * space->padding) / space->view.height);
    return fmax(1, fmin(cell, PENTA_LARGEST_CELL));
}

static PentaArrangement arrange(const PentaSpace *space, bool beside, int lines)
{
    int count = space->pieces;
    double length = beside ? space->room.height : space->room.width;
    double depth = beside ? space->room.width : space->room.height;
    double line = length - 2 * space->padding;
    int along = (count + lines - 1) / lines;
    if (space->least_slot > 0)
        along = min_int(along, max_int((int)(line / space->least_slot), 2));
    int slots = along * lines;
    int pages = slots >= count ? 1 : (count + slots - 2) / (slots - 1);
    double share = count > PENTA_PIECES ? LARGE_TRAY_SHARE : TRAY_SHARE;
    double slot = fmin(line / along, depth * share / max_int(lines, 2));
    slot = fmax(fmax(1, space->least_slot), floor(fmin(slot, LARGEST_SLOT)));
    double rest = depth - slot * lines - 2 * space->padding - space->gap;
    if (beside)
        return (PentaArrangement){true,  lines, along,
                                  pages, slot,  cell_within(space, rest, length)};
    return (PentaArrangement){false, along, lines, pages, slot, cell_within(space, length, rest)};
}

/* Pieces that are out of sight are a nuisance, so pages must buy much larger cells. */
static double merit(const PentaSpace *space, PentaArrangement arrangement)
{
    double slot = arrangement.pages > 1 ? space->least_slot : arrangement.slot;
    return pow(arrangement.cell, space->is_drawing ? 3 : 1) * slot / sqrt(arrangement.pages);
}

PentaArrangement penta_best_arrangement(const PentaSpace *space)
{
    PentaArrangement best = arrange(space, false, 1);
    int most_lines = max_int(min_int(space->pieces, MOST_LINES), space->pieces / SLOTS_PER_LINE);
    for (int lines = 1; lines <= most_lines; lines++)
        for (int beside = 0; beside <= 1; beside++) {
            PentaArrangement other = arrange(space, beside, lines);
            if (merit(space, other) > merit(space, best))
                best = other;
        }
    return best;
}
