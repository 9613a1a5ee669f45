#include "blast/fall_and_blow.h"

#include "blast/element_traits.h"

static bool is_free(const BlastMap *map, Cell cell)
{
    return blast_map_contains(map, cell) && map->cells[cell.y][cell.x] == BLAST_EMPTY;
}

static Cell beneath(Cell cell)
{
    return (Cell){cell.x, cell.y + 1};
}

static void shift(BlastMap *map, Cell from, Cell to, int stage, BlastReport *report)
{
    uint8_t element = map->cells[from.y][from.x];
    map->cells[from.y][from.x] = BLAST_EMPTY;
    map->cells[to.y][to.x] = element;
    if (report)
        report->shifts[report->shift_count++] = (BlastShift){from, to, element, stage};
}

/* Returns whether the thing had room to fall. */
static bool drop(BlastMap *map, Cell from, int stage, BlastReport *report)
{
    Cell to = from;
    while (is_free(map, beneath(to)))
        to = beneath(to);
    if (cell_equal(from, to))
        return false;
    shift(map, from, to, stage, report);
    return true;
}

/* Only what is above a gap that this move made comes loose, so things that a level starts in
 * mid-air stay there. */
void blast_fall(BlastMap *map, const BlastCellSet *removed, BlastReport *report)
{
    for (int x = 0; x < map->width; x++) {
        bool loose = false;
        for (int y = map->height - 1; y >= 0; y--) {
            int element = map->cells[y][x];
            if (removed->has[y][x])
                loose = true;
            else if (blast_is_fixed(element))
                loose = false;
            else if (loose && element != BLAST_EMPTY)
                drop(map, (Cell){x, y}, 0, report);
        }
    }
}

/* Returns the next unused stage. */
static int gust(BlastMap *map, Cell fan, int stage, BlastReport *report)
{
    int step = blast_map_at(map, fan) == BLAST_FAN_LEFT ? -1 : 1;
    Cell from = {fan.x + step, fan.y};
    while (is_free(map, from))
        from.x += step;
    bool weighed_down = blast_map_at(map, (Cell){from.x, from.y - 1}) != BLAST_EMPTY;
    if (!blast_traits(blast_map_at(map, from))->blown || weighed_down)
        return stage;

    Cell to = from;
    while (is_free(map, (Cell){to.x + step, to.y})) {
        to.x += step;
        if (is_free(map, beneath(to)))
            break;
    }
    if (cell_equal(from, to))
        return stage;
    shift(map, from, to, stage, report);
    return drop(map, to, stage + 1, report) ? stage + 2 : stage + 1;
}

void blast_blow(BlastMap *map, BlastReport *report)
{
    int stage = 1;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (blast_is_fan(map->cells[y][x]))
                stage = gust(map, (Cell){x, y}, stage, report);
}
