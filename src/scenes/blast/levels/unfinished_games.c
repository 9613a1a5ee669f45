#include "scenes/blast/levels/unfinished_games.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "scenes/blast/board/history_rules.h"

enum { KEY_DIGITS = 16 };

/* Its index, or -1. */
static int find(const BlastUnfinishedGames *games, uint64_t key)
{
    for (int i = 0; i < games->count; i++)
        if (games->items[i].key == key)
            return i;
    return -1;
}

static BlastUnfinishedGame take_out(BlastUnfinishedGames *games, int index)
{
    BlastUnfinishedGame game = games->items[index];
    games->count--;
    for (int i = index; i < games->count; i++)
        games->items[i] = games->items[i + 1];
    return game;
}

static void drop(BlastUnfinishedGames *games, int index)
{
    BlastUnfinishedGame game = take_out(games, index);
    history_free(&game.history);
}

static bool is_worth_keeping(const History *history)
{
    return history->count > 1 && blast_state(history->state) != BLAST_WON;
}

History *blast_unfinished_open(BlastUnfinishedGames *games, const BlastLevel *level)
{
    if (games->count > 0 && !is_worth_keeping(&games->items[0].history))
        drop(games, 0);

    BlastUnfinishedGame game = {.key = blast_level_key(level)};
    int index = find(games, game.key);
    if (index >= 0) {
        game = take_out(games, index);
    } else {
        BlastGame start = blast_level_start(level);
        history_start(&game.history, &BLAST_HISTORY_RULES, &start);
    }
    if (games->count > BLAST_UNFINISHED_KEPT)
        drop(games, games->count - 1);
    for (int i = games->count++; i > 0; i--)
        games->items[i] = games->items[i - 1];
    games->items[0] = game;
    return &games->items[0].history;
}

History *blast_unfinished_resume(BlastUnfinishedGames *games, const BlastLevel *level)
{
    bool is_in_play = find(games, blast_level_key(level)) == 0;
    return is_in_play ? &games->items[0].history : blast_unfinished_open(games, level);
}

bool blast_unfinished_is_under_way(const BlastUnfinishedGames *games, const BlastLevel *level)
{
    int index = find(games, blast_level_key(level));
    return index >= 0 && history_can_undo(&games->items[index].history);
}

int blast_unfinished_latest_level(const BlastUnfinishedGames *games, const BlastPack *pack,
                                  int likely)
{
    int found = 0;
    int latest = games->count;
    for (int number = 1; number <= pack->count; number++) {
        const BlastLevel *level = &pack->levels[number - 1];
        int age = level->fault ? -1 : find(games, blast_level_key(level));
        if (age >= 0 && (age < latest || (age == latest && number == likely))) {
            latest = age;
            found = number;
        }
    }
    return found;
}

void blast_unfinished_free(BlastUnfinishedGames *games)
{
    while (games->count > 0)
        drop(games, games->count - 1);
}

void blast_unfinished_save(const BlastUnfinishedGames *games, KeyValues *values)
{
    for (int i = 0; i < games->count; i++) {
        key_values_add(values, "game", "%016" PRIx64, games->items[i].key);
        history_save(&games->items[i].history, values);
    }
}

bool blast_unfinished_load(BlastUnfinishedGames *games, const KeyValues *values)
{
    size_t line = 0;
    while (line < values->count) {
        const KeyValue *heading = &values->lines[line++];
        if (strcmp(heading->key, "game") != 0)
            continue;
        if (games->count > BLAST_UNFINISHED_KEPT ||
            strspn(heading->value, "0123456789abcdef") != KEY_DIGITS || heading->value[KEY_DIGITS])
            return false;
        BlastUnfinishedGame *game = &games->items[games->count++];
        *game = (BlastUnfinishedGame){.key = strtoull(heading->value, NULL, 16)};
        if (!history_load(&game->history, &BLAST_HISTORY_RULES, values, &line))
            return false;
    }
    return true;
}
