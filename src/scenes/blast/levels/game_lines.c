#include "scenes/blast/levels/game_lines.h"

#include <stdlib.h>
#include <string.h>

#include "scenes/blast/board/history_rules.h"

enum { MOST_GAMES_IN_SESSION = 33 };

bool blast_game_write(const KeyValue *origin, const History *history, KeyValues *lines)
{
    if (history->count <= 1 || blast_state(history->state) == BLAST_WON)
        return false;
    if (origin)
        key_values_add(lines, origin->key, "%s", origin->value);
    history_save(history, lines);
    return true;
}

const KeyValue *blast_game_origin(const KeyValues *lines)
{
    return lines->count > 0 && strcmp(lines->lines[0].key, "history") != 0 ? lines->lines : NULL;
}

bool blast_game_read_history(const KeyValues *lines, History *history)
{
    size_t line = blast_game_origin(lines) ? 1 : 0;
    return history_load(history, &BLAST_HISTORY_RULES, lines, &line);
}

bool blast_game_is_under_way(const KeyValues *lines)
{
    const char *start = key_values_find(lines, "snapshot");
    const char *position = key_values_find(lines, "position");
    return start && position && strcmp(start, position) != 0;
}

const KeyValue *blast_session_origin(const KeyValues *session)
{
    const char *playing = key_values_find(session, "playing");
    for (size_t i = 0; i < session->count; i++) {
        const KeyValue *line = &session->lines[i];
        if (playing ? blast_is_puzzle_line(line) && strcmp(line->key, playing) == 0
                    : strcmp(line->key, "place") == 0)
            return line;
    }
    return NULL;
}

bool blast_session_next_game(const KeyValues *session, size_t *line, uint64_t *key,
                             History *history)
{
    while (*line < session->count && strcmp(session->lines[*line].key, "game") != 0)
        ++*line;
    if (*line == session->count)
        return false;
    const char *text = session->lines[*line].value;
    size_t next = *line + 1;
    if (!scan_hash(&text, key) || *text ||
        !history_load(history, &BLAST_HISTORY_RULES, session, &next))
        return false;
    *line = next;
    return true;
}

/* The line of the session's puzzle with that key, or NULL. */
static const KeyValue *puzzle_line_for(const KeyValues *session, uint64_t key)
{
    const KeyValue *found = NULL;
    for (size_t i = 0; i < session->count && !found; i++) {
        BlastKeptPuzzle puzzle = {0};
        BlastPack pack = {0};
        if (blast_puzzle_load(&puzzle, &session->lines[i]) &&
            blast_read_puzzle(puzzle.text, &pack) && blast_level_key(&pack.levels[0]) == key)
            found = &session->lines[i];
        blast_pack_free(&pack);
        free(puzzle.text);
    }
    return found;
}

/* The first game is the one in play. Only sessions of the first release hold more. */
void blast_collect_games(GameStore *store, const KeyValues *session)
{
    if (key_values_find(session, "as-resumed"))
        return;
    uint64_t keys[MOST_GAMES_IN_SESSION];
    History histories[MOST_GAMES_IN_SESSION] = {0};
    int count = 0;
    size_t line = 0;
    while (count < MOST_GAMES_IN_SESSION &&
           blast_session_next_game(session, &line, &keys[count], &histories[count]))
        count++;
    for (int i = count - 1; i >= 0; i--) {
        const KeyValue *origin =
            i ? puzzle_line_for(session, keys[i]) : blast_session_origin(session);
        KeyValues lines = {0};
        bool is_kept = blast_game_write(origin, &histories[i], &lines);
        game_store_offer(store, i ? NULL : session, keys[i], is_kept ? &lines : NULL);
        key_values_free(&lines);
    }
    for (int i = 0; i < MOST_GAMES_IN_SESSION; i++)
        history_free(&histories[i]);
}
