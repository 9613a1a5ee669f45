#include "blast/rules.h"

#include <stdlib.h>
#include <string.h>

#include "base/digits.h"
#include "base/platform.h"
#include "blast/element_traits.h"
#include "blast/fall_and_blow.h"

static bool is_selectable(int element)
{
    return element != BLAST_EMPTY && !blast_is_fixed(element);
}

bool blast_games_equal(const BlastGame *one, const BlastGame *other)
{
    return one->bombs == other->bombs && one->blasts == other->blasts &&
           memcmp(&one->map, &other->map, sizeof one->map) == 0;
}

static int bombs_ever(const BlastGame *game)
{
    return game->blasts + game->bombs + blast_map_count(&game->map, BLAST_BOMB);
}

int blast_bombs_borrowed(const BlastGame *start, const BlastGame *game)
{
    return max_int(bombs_ever(game) - bombs_ever(start), 0);
}

BlastState blast_state(const BlastGame *game)
{
    if (blast_map_count_blocks(&game->map) == 0)
        return BLAST_WON;
    if (game->bombs == 0 && blast_map_count(&game->map, BLAST_BOMB) == 0)
        return BLAST_LOST;
    return BLAST_PLAYING;
}

BlastLegality blast_legality(const BlastGame *game, Cell cell)
{
    if (blast_state(game) == BLAST_WON)
        return BLAST_ALREADY_WON;
    if (!blast_map_contains(&game->map, cell))
        return BLAST_OUTSIDE_MAP;
    int element = blast_map_at(&game->map, cell);
    if (!is_selectable(element))
        return BLAST_NOTHING_TO_SELECT;
    return game->bombs < blast_traits(element)->cost ? BLAST_NO_BOMB_IN_HAND : BLAST_LEGAL;
}

const char *blast_legality_text(BlastLegality legality)
{
    switch (legality) {
    case BLAST_OUTSIDE_MAP:
        return _("That cell is outside the map.");
    case BLAST_NOTHING_TO_SELECT:
        return _("There is no block, bomb or detonator there.");
    case BLAST_NO_BOMB_IN_HAND:
        return _("There is no bomb in hand.");
    case BLAST_ALREADY_WON:
        return _("The level is already won.");
    case BLAST_LEGAL:
        break;
    }
    return "";
}

/* Whether removing `element` also removes `neighbour`, which is `offset` away. */
static bool spreads(int element, int neighbour, Cell offset)
{
    if (element == BLAST_DETONATOR)
        return blast_traits(neighbour)->set_off;
    return blast_is_block(element) && neighbour == element && abs(offset.x) + abs(offset.y) == 1;
}

void blast_removal(const BlastMap *map, Cell cell, BlastCellSet *removed)
{
    *removed = (BlastCellSet){0};
    if (!is_selectable(blast_map_at(map, cell)))
        return;
    Cell queue[BLAST_MAX_CELLS];
    removed->has[cell.y][cell.x] = true;
    queue[removed->count++] = cell;
    for (int done = 0; done < removed->count; done++) {
        Cell from = queue[done];
        for (int around = 0; around < 9; around++) {
            Cell offset = {around % 3 - 1, around / 3 - 1};
            Cell to = {from.x + offset.x, from.y + offset.y};
            if (!blast_map_contains(map, to) || removed->has[to.y][to.x] ||
                !spreads(map->cells[from.y][from.x], map->cells[to.y][to.x], offset))
                continue;
            removed->has[to.y][to.x] = true;
            queue[removed->count++] = to;
        }
    }
}

int blast_count_blasted(const BlastMap *map, Cell cell)
{
    int element = blast_map_at(map, cell);
    if (!blast_is_block(element) && element != BLAST_DETONATOR)
        return 0;
    BlastCellSet removed;
    blast_removal(map, cell, &removed);
    return removed.count - (element == BLAST_DETONATOR);
}

BlastLegality blast_play(BlastGame *game, Cell cell, BlastReport *report)
{
    BlastLegality legality = blast_legality(game, cell);
    if (legality != BLAST_LEGAL)
        return legality;
    BlastMap *map = &game->map;
    int element = blast_map_at(map, cell);
    int cost = blast_traits(element)->cost;
    game->bombs += (element == BLAST_BOMB) - cost;
    game->blasts += cost > 0;

    BlastCellSet removed;
    blast_removal(map, cell, &removed);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (removed.has[y][x])
                map->cells[y][x] = BLAST_EMPTY;
    if (report) {
        report->removed = removed;
        report->shift_count = 0;
    }
    blast_fall(map, &removed, report);
    blast_blow(map, report);
    return BLAST_LEGAL;
}

bool blast_parse_move(const char *text, Cell *cell)
{
    enum { FAR_OUTSIDE = 1000000 };
    int x = 0;
    int y = 0;
    if (!take_digits(&text, FAR_OUTSIDE, &x) || *text++ != ',' ||
        !take_digits(&text, FAR_OUTSIDE, &y) || *text)
        return false;
    *cell = (Cell){x - 1, y - 1};
    return true;
}
