#include "scenes/blast/levels/game_list.h"

#include <stdlib.h>

#include "base/names.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/board/history_rules.h"
#include "scenes/blast/levels/open_pack.h"

static bool read_puzzle(const KeyValue *origin, BlastListedGame *game)
{
    if (!blast_puzzle_load(&game->puzzle, origin))
        return false;
    BlastPack pack = {0};
    blast_read_puzzle(game->puzzle.text, &pack);
    const char *title = pack.levels[0].title;
    const char *kind = blast_puzzle_name(game->puzzle.kind);
    SET_TEXT(game->title, "%s", title ? name_translated(title) : kind);
    blast_pack_free(&pack);

    int number = game->puzzle.difficulty_or_date;
    if (game->puzzle.kind == BLAST_DAILY_PUZZLE)
        SET_TEXT(game->caption, _("Daily, %d-%02d-%02d"), number / 10000, number / 100 % 100,
                 number % 100);
    else if (game->puzzle.kind == BLAST_NEW_PUZZLE)
        SET_TEXT(game->caption, _("Difficulty %d"), number);
    else
        SET_TEXT(game->caption, "%s", kind);
    return true;
}

static bool read_level(const KeyValue *origin, BlastListedGame *game)
{
    const char *text = origin->value;
    if (!scan_int(&text, 1, BLAST_MAX_LEVELS, &game->place.number))
        return false;
    game->source = copy_string(text);
    SET_TEXT(game->title, _("Level %d"), game->place.number);
    Buffer name = {0};
    blast_source_name(game->source, &name);
    SET_TEXT(game->caption, "%s", buffer_text(&name));
    buffer_free(&name);
    return true;
}

static void add(BlastGameList *list, const KeptGame *kept, bool puzzles)
{
    const KeyValues *lines = &kept->lines;
    const KeyValue *origin = blast_game_origin(lines);
    BlastListedGame game = {.version = kept->version, .place.level_key = kept->key};
    BlastGame start;
    BlastGame position;
    if (!origin || blast_is_puzzle_line(origin) != puzzles || !blast_game_is_under_way(lines) ||
        !BLAST_HISTORY_RULES.decode(key_values_find(lines, "snapshot"), &start) ||
        !BLAST_HISTORY_RULES.decode(key_values_find(lines, "position"), &position) ||
        start.bombs > BLAST_MAX_BOMBS || blast_state(&start) != BLAST_PLAYING ||
        !(puzzles ? read_puzzle(origin, &game) : read_level(origin, &game))) {
        free(game.puzzle.text);
        return;
    }
    game.level = (BlastLevel){.map = start.map, .bombs = start.bombs};
    game.position = position.map;
    list->items = grow(list->items, &list->capacity, list->count + 1, sizeof game);
    list->items[list->count++] = game;
}

void blast_game_list_read(BlastGameList *list, const GameStore *store)
{
    const KeptGames *kept = game_store_games(store);
    blast_game_list_free(list);
    for (size_t i = 0; i < kept->count; i++)
        add(list, &kept->items[i], true);
    for (size_t i = 0; i < kept->count; i++)
        add(list, &kept->items[i], false);
}

void blast_game_list_free(BlastGameList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].puzzle.text);
        free(list->items[i].source);
    }
    free(list->items);
    *list = (BlastGameList){0};
}
