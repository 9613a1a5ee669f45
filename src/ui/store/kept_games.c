#include "ui/store/kept_games.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

enum { HASH_DIGITS = 16, HEADING_BYTES = 80 };

bool scan_hash(const char **text, uint64_t *hash)
{
    if (!*text || strspn(*text, "0123456789abcdef") != HASH_DIGITS)
        return false;
    char *end = NULL;
    *hash = strtoull(*text, &end, 16);
    *text = end + (*end == ' ');
    return true;
}

static void copy_lines(const KeyValues *from, size_t first, size_t end, KeyValues *to)
{
    for (size_t i = first; i < end; i++)
        key_values_add(to, from->lines[i].key, "%s", from->lines[i].value);
}

uint64_t kept_game_version(const KeyValues *lines)
{
    Buffer text = {0};
    key_values_encode(lines, &text);
    uint64_t version = hash_bytes(text.data, text.length);
    buffer_free(&text);
    return version;
}

void kept_games_insert(KeptGames *games, size_t index, const KeptGame *game)
{
    KeptGame copy = *game;
    copy.lines = (KeyValues){0};
    copy_lines(&game->lines, 0, game->lines.count, &copy.lines);
    games->items = grow(games->items, &games->capacity, games->count + 1, sizeof copy);
    memmove(games->items + index + 1, games->items + index, (games->count++ - index) * sizeof copy);
    games->items[index] = copy;
}

void kept_games_remove(KeptGames *games, size_t index)
{
    KeptGame *game = &games->items[index];
    key_values_free(&game->lines);
    memmove(game, game + 1, (--games->count - index) * sizeof *game);
}

void kept_games_free(KeptGames *games)
{
    while (games->count > 0)
        kept_games_remove(games, games->count - 1);
    free(games->items);
    *games = (KeptGames){0};
}

static size_t bytes_of(const KeptGame *game)
{
    size_t bytes = HEADING_BYTES;
    for (size_t i = 0; i < game->lines.count; i++)
        bytes += strlen(game->lines.lines[i].key) + strlen(game->lines.lines[i].value) + 2;
    return bytes;
}

static size_t line_with(const KeyValues *lines, const char *key, size_t from)
{
    while (from < lines->count && strcmp(lines->lines[from].key, key) != 0)
        from++;
    return from;
}

/* The start stays, so that the game is still one that is under way. */
static void shorten_undo_list(KeyValues *lines)
{
    size_t heading = line_with(lines, "history", 0);
    size_t position = line_with(lines, "position", heading);
    if (position == lines->count || position - heading <= 3)
        return;
    KeyValues shorter = {0};
    copy_lines(lines, 0, heading, &shorter);
    key_values_add(&shorter, "history", "2 1");
    copy_lines(lines, heading + 1, heading + 2, &shorter);
    key_values_add(&shorter, "snapshot", "%s", lines->lines[position].value);
    copy_lines(lines, position, lines->count, &shorter);
    key_values_free(lines);
    *lines = shorter;
}

int kept_games_bound(KeptGames *games)
{
    size_t bytes = 0;
    for (size_t i = 0; i < games->count; i++)
        bytes += bytes_of(&games->items[i]);
    for (size_t i = games->count; i-- > 0 && bytes > KEPT_GAMES_MOST_BYTES;) {
        bytes -= bytes_of(&games->items[i]);
        shorten_undo_list(&games->items[i].lines);
        bytes += bytes_of(&games->items[i]);
    }
    int dropped = 0;
    for (; games->count > KEPT_GAMES_MOST || bytes > KEPT_GAMES_MOST_BYTES; dropped++) {
        bytes -= bytes_of(&games->items[games->count - 1]);
        kept_games_remove(games, games->count - 1);
    }
    return dropped;
}

void kept_games_save(const KeptGames *games, KeyValues *values)
{
    for (size_t i = 0; i < games->count; i++) {
        const KeptGame *game = &games->items[i];
        key_values_add(values, "unfinished",
                       "%016" PRIx64 " %016" PRIx64 " %016" PRIx64 " %d %d %zu", game->key,
                       game->version, game->sitting, game->left, game->date, game->lines.count);
        copy_lines(&game->lines, 0, game->lines.count, values);
    }
}

bool kept_games_load(KeptGames *games, const KeyValues *values, size_t line)
{
    while (line < values->count) {
        const KeyValue *heading = &values->lines[line++];
        const char *text = heading->value;
        KeptGame game = {0};
        int left = 0;
        int count = 0;
        if (strcmp(heading->key, "unfinished") != 0 || !scan_hash(&text, &game.key) ||
            !scan_hash(&text, &game.version) || !scan_hash(&text, &game.sitting) ||
            !scan_int(&text, 0, 1, &left) || !scan_int(&text, 0, INT_MAX, &game.date) ||
            !scan_int(&text, 0, (int)(values->count - line), &count))
            return false;
        game.left = left;
        game.lines = (KeyValues){.lines = values->lines + line, .count = (size_t)count};
        kept_games_insert(games, games->count, &game);
        line += (size_t)count;
    }
    return true;
}
