#include "scenes/blast/levels/unfinished_games.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "scenes/blast/board/history_rules.h"

enum { KEY_DIGITS = 16 };

static BlastShelved lift(BlastShelf *shelf, int index)
{
    BlastShelved game = shelf->games[index];
    shelf->count--;
    for (int i = index; i < shelf->count; i++)
        shelf->games[i] = shelf->games[i + 1];
    return game;
}

static void drop(BlastShelf *shelf, int index)
{
    BlastShelved game = lift(shelf, index);
    history_free(&game.history);
}

static bool is_worth_keeping(const History *history)
{
    return history->count > 1 && blast_state(history->state) != BLAST_WON;
}

void blast_shelf_take(BlastShelf *shelf, const BlastLevel *level)
{
    if (shelf->count > 0 && !is_worth_keeping(&shelf->games[0].history))
        drop(shelf, 0);

    BlastShelved game = {.key = blast_level_key(level)};
    int index = blast_shelf_find(shelf, game.key);
    if (index >= 0) {
        game = lift(shelf, index);
    } else {
        BlastGame start = blast_level_start(level);
        history_start(&game.history, &BLAST_HISTORY_RULES, &start);
    }
    if (shelf->count > BLAST_SHELF_SIZE)
        drop(shelf, shelf->count - 1);
    for (int i = shelf->count++; i > 0; i--)
        shelf->games[i] = shelf->games[i - 1];
    shelf->games[0] = game;
}

int blast_shelf_find(const BlastShelf *shelf, uint64_t key)
{
    for (int i = 0; i < shelf->count; i++)
        if (shelf->games[i].key == key)
            return i;
    return -1;
}

void blast_shelf_free(BlastShelf *shelf)
{
    while (shelf->count > 0)
        drop(shelf, shelf->count - 1);
}

void blast_shelf_save(const BlastShelf *shelf, KeyValues *values)
{
    for (int i = 0; i < shelf->count; i++) {
        key_values_add(values, "game", "%016" PRIx64, shelf->games[i].key);
        history_save(&shelf->games[i].history, values);
    }
}

bool blast_shelf_load(BlastShelf *shelf, const KeyValues *values)
{
    size_t line = 0;
    while (line < values->count) {
        const KeyValue *heading = &values->lines[line++];
        if (strcmp(heading->key, "game") != 0)
            continue;
        if (shelf->count > BLAST_SHELF_SIZE ||
            strspn(heading->value, "0123456789abcdef") != KEY_DIGITS || heading->value[KEY_DIGITS])
            return false;
        BlastShelved *game = &shelf->games[shelf->count++];
        *game = (BlastShelved){.key = strtoull(heading->value, NULL, 16)};
        if (!history_load(&game->history, &BLAST_HISTORY_RULES, values, &line))
            return false;
    }
    return true;
}
