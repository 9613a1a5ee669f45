#include "ui/backup/games.h"

#include <errno.h>
#include <string.h>

#include "base/random.h"
#include "base/text/utf8.h"
#include "ui/store/changed_sessions.h"
#include "ui/store/game_store.h"

typedef struct {
    char text[64];
} Name;

/* With a slot of 0, the name of its part. */
static Name session_name(const char *game, int slot)
{
    Name name;
    SET_TEXT(name.text, slot ? "%s-session-%d" : "%s-session", game, slot);
    return name;
}

/* A `base` line gives way to the lines of the file that it names. Returns the session's time. */
static double read_whole_session(const char *game, int slot, KeyValues *session)
{
    Name name = session_name(game, slot);
    KeyValues stored = {0};
    double time = state_file_peek(name.text, &stored);
    for (size_t i = 0; i < stored.count; i++) {
        const char *value = stored.lines[i].value;
        int base = 0;
        if (strcmp(stored.lines[i].key, "base") == 0 && scan_int(&value, 0, 1, &base)) {
            Name base_name;
            SET_TEXT(base_name.text, "%s.base-%d", name.text, base);
            KeyValues lines = {0};
            state_file_peek(base_name.text, &lines);
            key_values_append(session, &lines);
            key_values_free(&lines);
        } else {
            key_values_add(session, stored.lines[i].key, "%s", value);
        }
    }
    key_values_free(&stored);
    return time;
}

void backup_add_sessions(KeyValues *backup, const char *game, const char *urgent_key)
{
    KeyValues sessions[SESSIONS_ALWAYS_TRIED] = {0};
    double times[SESSIONS_ALWAYS_TRIED];
    int order[SESSIONS_ALWAYS_TRIED];
    for (int i = 0; i < SESSIONS_ALWAYS_TRIED; i++) {
        times[i] = read_whole_session(game, i + 1, &sessions[i]);
        int place = i;
        for (; place > 0 && times[order[place - 1]] > times[i]; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    for (int i = 0; i < SESSIONS_ALWAYS_TRIED; i++) {
        KeyValues *session = &sessions[order[i]];
        if (!urgent_key || key_values_find(session, urgent_key))
            backup_add_part(backup, session_name(game, 0).text, session);
        key_values_free(session);
    }
}

/* Under its old sitting, a restored game would replace whatever has been played since. */
static uint64_t new_sitting(const Restoring *restoring, uint64_t sitting)
{
    uint64_t both[] = {restoring->identity, sitting};
    return sitting ? hash_bytes(both, sizeof both) : 0;
}

static bool is_same_sitting(const Restoring *restoring, uint64_t here, uint64_t backed_up)
{
    return here && (here == backed_up || here == new_sitting(restoring, backed_up));
}

static void adapt_session(const Restoring *restoring, const KeyValues *from, KeyValues *to)
{
    if (!key_values_find(from, SESSION_RESTORED_KEY))
        key_values_add(to, SESSION_RESTORED_KEY, "1");
    for (size_t i = 0; i < from->count; i++) {
        if (strcmp(from->lines[i].key, "ticket") == 0) {
            GameTicket ticket = game_ticket_in(from);
            game_ticket_save((GameTicket){new_sitting(restoring, ticket.sitting), ticket.resumed},
                             to);
        } else {
            restoring_copy_lines(restoring, &(KeyValues){&from->lines[i], 1}, to);
        }
    }
}

/* It is here, or what it has become since. */
static bool has_session(const char *game, const KeyValues *backed_up, const KeyValues *adapted,
                        const Restoring *restoring)
{
    bool found = false;
    for (int slot = 1; slot <= SESSIONS_ALWAYS_TRIED && !found; slot++) {
        KeyValues here = {0};
        found = read_whole_session(game, slot, &here) >= 0 &&
                (kept_game_version(&here) == kept_game_version(adapted) ||
                 kept_game_version(&here) == kept_game_version(backed_up) ||
                 is_same_sitting(restoring, game_ticket_in(&here).sitting,
                                 game_ticket_in(backed_up).sitting));
        key_values_free(&here);
    }
    return found;
}

/* A window that has stored nothing yet holds its session's lock. */
static bool claim_if_empty(const char *game, int slot, StateFile *file)
{
    state_file_open(file, session_name(game, slot).text);
    if (platform_file_time(file->path) < 0 &&
        platform_lock(file->path, false, &file->lock) != EWOULDBLOCK)
        return true;
    state_file_close(file);
    return false;
}

void backup_merge_sessions(const Backup *backup, const char *game, Restoring *restoring)
{
    StateFile files[SESSIONS_ALWAYS_TRIED];
    KeyValues sessions[SESSIONS_ALWAYS_TRIED] = {0};
    int count = 0;
    int slot = 1;
    /* The latest have the first claim to room, and are written last, to be the latest again. */
    for (size_t i = backup->count; i-- > 0;) {
        if (strcmp(backup->parts[i].name, session_name(game, 0).text) != 0)
            continue;
        KeyValues session = {0};
        adapt_session(restoring, &backup->parts[i].lines, &session);
        if (!has_session(game, &backup->parts[i].lines, &session, restoring)) {
            while (slot <= SESSIONS_ALWAYS_TRIED && !claim_if_empty(game, slot, &files[count]))
                slot++;
            if (slot++ <= SESSIONS_ALWAYS_TRIED)
                key_values_append(&sessions[count++], &session);
            else
                restoring->left_out++;
        }
        key_values_free(&session);
    }
    while (count-- > 0) {
        if (!state_file_write(&files[count], &sessions[count], NULL))
            restoring_report_unwritten(restoring, &files[count]);
        state_file_close(&files[count]);
        key_values_free(&sessions[count]);
    }
}

typedef struct {
    SeenSessions seen;
    KeptGames games;
} Unfinished;

static bool load(Unfinished *unfinished, const KeyValues *lines)
{
    return kept_games_load(&unfinished->games, lines, seen_sessions_load(&unfinished->seen, lines));
}

static void free_unfinished(Unfinished *unfinished)
{
    seen_sessions_free(&unfinished->seen);
    kept_games_free(&unfinished->games);
}

bool backup_unfinished_are_sound(const KeyValues *lines)
{
    Unfinished unfinished = {0};
    bool sound = load(&unfinished, lines);
    free_unfinished(&unfinished);
    return sound;
}

typedef struct {
    Restoring *restoring;
    Unfinished here;
    Unfinished incoming;
} Merge;

static bool take_in(void *merge, const KeyValues *stored)
{
    return load(&((Merge *)merge)->here, stored);
}

static bool has_game(const Merge *merge, const KeptGame *game)
{
    for (size_t i = 0; i < merge->here.games.count; i++) {
        const KeptGame *here = &merge->here.games.items[i];
        if (here->version == game->version ||
            is_same_sitting(merge->restoring, here->sitting, game->sitting))
            return true;
    }
    return false;
}

static bool give_out(void *owner, bool lost, KeyValues *values)
{
    Merge *merge = owner;
    KeptGames *games = &merge->here.games;
    for (size_t i = 0; i < merge->incoming.games.count; i++) {
        KeptGame game = merge->incoming.games.items[i];
        if (has_game(merge, &game))
            continue;
        game.sitting = new_sitting(merge->restoring, game.sitting);
        game.lines = (KeyValues){0};
        restoring_copy_lines(merge->restoring, &merge->incoming.games.items[i].lines, &game.lines);
        kept_games_insert(games, games->count, &game);
        key_values_free(&game.lines);
    }
    merge->restoring->left_out += kept_games_bound(games);
    seen_sessions_save(&merge->here.seen, values);
    kept_games_save(games, values);
    return true;
}

void backup_merge_unfinished(const BackupPart *part, Restoring *restoring)
{
    static const SharedFileRules RULES = {take_in, give_out};
    Merge merge = {restoring};
    load(&merge.incoming, &part->lines);
    restoring_sync(restoring, part->name, &RULES, &merge);
    free_unfinished(&merge.here);
    free_unfinished(&merge.incoming);
}
