#include "blast/nudge.h"

enum { LARGEST_PART = 7 };

/* Where the thing in each cell stood before the plan began. */
typedef struct {
    Cell of[BLAST_MAX_HEIGHT][BLAST_MAX_WIDTH];
} Origins;

static void follow_shifts(Origins *origins, const BlastReport *report)
{
    Origins before = *origins;
    for (int i = 0; i < report->shift_count; i++) {
        const BlastShift *shift = &report->shifts[i];
        if (i > 0 && shift->stage != shift[-1].stage)
            before = *origins;
        origins->of[shift->to.y][shift->to.x] = before.of[shift->from.y][shift->from.x];
    }
}

static bool disturbs(const BlastReport *report, const BlastCellSet *cells)
{
    for (int i = 0; i < report->shift_count; i++)
        if (cells->has[report->shifts[i].from.y][report->shifts[i].from.x])
            return true;
    for (int y = 0; y < BLAST_MAX_HEIGHT; y++)
        for (int x = 0; x < BLAST_MAX_WIDTH; x++)
            if (cells->has[y][x] && report->removed.has[y][x])
                return true;
    return false;
}

bool blast_nudge_is_followed(const BlastNudge *nudge, const BlastGame *game, Cell move)
{
    BlastGame played = *game;
    BlastReport report;
    return blast_play(&played, move, &report) == BLAST_LEGAL && disturbs(&report, &nudge->cells);
}

/* Marks where the removed things came from. True if that is more than one of the map's groups. */
static bool trace_back(const BlastMap *map, const Origins *origins, const BlastCellSet *removed,
                       Cell selected, BlastNudge *nudge)
{
    Cell first = origins->of[selected.y][selected.x];
    Cell last = first;
    BlastCellSet group;
    blast_removal(map, first, &group);
    *nudge = (BlastNudge){0};
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            Cell from = origins->of[y][x];
            if (!removed->has[y][x])
                continue;
            nudge->cells.has[from.y][from.x] = true;
            nudge->joins |= !group.has[from.y][from.x];
            first = (Cell){min_int(first.x, from.x), min_int(first.y, from.y)};
            last = (Cell){max_int(last.x, from.x), max_int(last.y, from.y)};
        }
    }
    nudge->box = (Box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    return nudge->joins;
}

/* Looks for the plan's first blast of several groups, of which the next move shifts one. */
static bool find_join(const BlastGame *start, const BlastAnswer *plan, BlastNudge *nudge)
{
    Origins origins;
    for (int y = 0; y < BLAST_MAX_HEIGHT; y++)
        for (int x = 0; x < BLAST_MAX_WIDTH; x++)
            origins.of[y][x] = (Cell){x, y};
    BlastGame game = *start;
    for (int i = 0; i < plan->move_count; i++) {
        Cell move = plan->moves[i];
        bool is_group = blast_is_block(blast_map_at(&game.map, move));
        BlastReport report;
        blast_play(&game, move, &report);
        if (is_group && trace_back(&start->map, &origins, &report.removed, move, nudge) &&
            blast_nudge_is_followed(nudge, start, plan->moves[0]))
            return true;
        follow_shifts(&origins, &report);
    }
    return false;
}

/* The parts lie on a fixed grid, so that the move's place inside one is no clue. */
static BlastNudge part_around(const BlastMap *map, Cell move)
{
    int width = min_int((map->width + 1) / 2, LARGEST_PART);
    int height = min_int((map->height + 1) / 2, LARGEST_PART);
    BlastNudge nudge = {.box = {min_int(move.x / width * width, map->width - width),
                                min_int(move.y / height * height, map->height - height), width,
                                height}};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            nudge.cells.has[nudge.box.y + y][nudge.box.x + x] = true;
    return nudge;
}

BlastNudge blast_nudge(const BlastGame *game, const BlastAnswer *plan)
{
    BlastNudge nudge;
    return find_join(game, plan, &nudge) ? nudge : part_around(&game->map, plan->moves[0]);
}
