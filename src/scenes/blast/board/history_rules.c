#include "scenes/blast/board/history_rules.h"

#include <string.h>

#include "base/text/utf8.h"
#include "blast/pack.h"

bool blast_map_from_rows(const char *rows, BlastMap *map)
{
    size_t width = strcspn(rows, "/");
    if (width == 0 || width > BLAST_MAX_WIDTH)
        return false;
    *map = (BlastMap){.width = (uint8_t)width};
    while (map->height < BLAST_MAX_HEIGHT && strcspn(rows, "/") == width) {
        for (size_t x = 0; x < width; x++) {
            int element = blast_element_from_char((unsigned char)*rows++);
            if (element < 0)
                return false;
            map->cells[map->height][x] = (uint8_t)element;
        }
        map->height++;
        if (*rows++ == '\0')
            return true;
    }
    return false;
}

void blast_map_to_rows(const BlastMap *map, Buffer *rows)
{
    for (int y = 0; y < map->height; y++) {
        char row[BLAST_MAX_WIDTH + 1];
        blast_map_row(map, y, row);
        buffer_printf(rows, "%s%s", y > 0 ? "/" : "", row);
    }
}

bool blast_history_move(History *history, Cell cell, bool shown)
{
    char move[32];
    SET_TEXT(move, "%d,%d%s", cell.x + 1, cell.y + 1, shown ? BLAST_SHOWN_MARK : "");
    return history_move(history, move);
}

bool blast_read_move(const char *move, Cell *cell)
{
    char place[16];
    size_t length = strcspn(move, " ");
    if (length >= sizeof place || (move[length] && strcmp(move + length, BLAST_SHOWN_MARK) != 0))
        return false;
    SET_TEXT(place, "%.*s", (int)length, move);
    return blast_parse_move(place, cell);
}

bool blast_was_shown(const History *history)
{
    for (size_t i = history->at; !history->steps[i].is_snapshot; i--)
        if (strstr(history->steps[i].text, BLAST_SHOWN_MARK))
            return true;
    return false;
}

static bool apply(void *state, const char *move)
{
    Cell cell;
    return blast_read_move(move, &cell) && blast_play(state, cell, NULL) == BLAST_LEGAL;
}

static void encode(const void *state, Buffer *out)
{
    const BlastGame *game = state;
    buffer_printf(out, "%d %d ", game->bombs, game->blasts);
    blast_map_to_rows(&game->map, out);
}

static bool decode(const char *text, void *state)
{
    BlastGame *game = state;
    return scan_int(&text, 0, BLAST_MAX_BOMBS + BLAST_MAX_CELLS, &game->bombs) &&
           scan_int(&text, 0, BLAST_MAX_CELLS, &game->blasts) &&
           blast_map_from_rows(text, &game->map);
}

const HistoryRules BLAST_HISTORY_RULES = {sizeof(BlastGame), apply, encode, decode};
