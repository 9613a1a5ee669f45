#include "scenes/blast/board/history_rules.h"

#include <string.h>

#include "base/text/utf8.h"
#include "blast/pack.h"

static const char *const MARKS[] = {
    [BLAST_OWN_MOVE] = "", [BLAST_HINTED_MOVE] = " hinted", [BLAST_SHOWN_MOVE] = " shown"};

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

bool blast_history_move(History *history, Cell cell, BlastMoveOrigin origin)
{
    char move[32];
    SET_TEXT(move, "%d,%d%s", cell.x + 1, cell.y + 1, MARKS[origin]);
    return history_move(history, move);
}

bool blast_read_move(const char *move, Cell *cell)
{
    char place[16];
    size_t length = strcspn(move, " ");
    bool mark_is_known = false;
    for (size_t i = 0; i < COUNT_OF(MARKS); i++)
        mark_is_known |= strcmp(move + length, MARKS[i]) == 0;
    if (length >= sizeof place || !mark_is_known)
        return false;
    SET_TEXT(place, "%.*s", (int)length, move);
    return blast_parse_move(place, cell);
}

bool blast_was_guided(const History *history)
{
    for (size_t i = history->at; !history->steps[i].is_snapshot; i--)
        if (strchr(history->steps[i].text, ' '))
            return true;
    return false;
}

bool blast_step_borrows(const HistoryStep *step)
{
    return strcmp(step->text, BLAST_BORROW_STEP) == 0;
}

static bool apply(void *state, const char *move)
{
    BlastGame *game = state;
    if (strcmp(move, BLAST_BORROW_STEP) == 0 && blast_state(game) == BLAST_LOST) {
        game->bombs++;
        return true;
    }
    Cell cell;
    return blast_read_move(move, &cell) && blast_play(game, cell, NULL) == BLAST_LEGAL;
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
