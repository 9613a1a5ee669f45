#include "scenes/blast/levels/unfinished_games.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/platform.h"
#include "scenes/blast/board/history_rules.h"

static bool write_game(const BlastUnfinishedGames *games, KeyValues *lines)
{
    return blast_game_write(games->origin.count ? games->origin.lines : NULL, &games->history,
                            lines);
}

/* A window that only looked at a game must not hand it back, since another may have played on. */
static bool is_as_resumed(const BlastUnfinishedGames *games)
{
    KeyValues lines = {0};
    bool same = write_game(games, &lines) && kept_game_version(&lines) == games->ticket.resumed;
    key_values_free(&lines);
    return same;
}

static bool read_session(BlastUnfinishedGames *games, const KeyValues *session)
{
    const KeyValue *origin = blast_session_origin(session);
    if (origin)
        key_values_add(&games->origin, origin->key, "%s", origin->value);
    size_t line = 0;
    bool more = blast_session_next_game(session, &line, &games->key, &games->history);
    /* Any others reach the store through the collector, and are only checked here. */
    while (more) {
        uint64_t key = 0;
        History history = {0};
        more = blast_session_next_game(session, &line, &key, &history);
        history_free(&history);
    }
    return line == session->count;
}

bool blast_unfinished_start(BlastUnfinishedGames *games, App *app, const KeyValues *session)
{
    if (session && !read_session(games, session))
        return false;
    char *window = app_session_path(app, "");
    games->store = game_store_open(app->kind->id, window, blast_collect_games);
    free(window);
    Findings findings = {0};
    game_store_refresh(games->store, &findings);
    app_report(app, _("Stored progress could not be read"), &findings);

    KeyValues lines = {0};
    games->ticket =
        game_store_load_ticket(games->store, session, write_game(games, &lines) ? &lines : NULL);
    key_values_free(&lines);
    return true;
}

void blast_unfinished_save(const BlastUnfinishedGames *games, KeyValues *session)
{
    if (games->history.count == 0)
        return;
    /* A puzzle's line is in the session already. */
    const char *place = key_values_find(&games->origin, "place");
    if (place)
        key_values_add(session, "place", "%s", place);
    game_ticket_save(games->ticket, session);
    if (is_as_resumed(games))
        key_values_add(session, "as-resumed", "1");
    key_values_add(session, "game", "%016" PRIx64, games->key);
    history_save(&games->history, session);
}

void blast_unfinished_free(BlastUnfinishedGames *games)
{
    game_store_close(games->store);
    history_free(&games->history);
    key_values_free(&games->origin);
}

void blast_unfinished_refresh(BlastUnfinishedGames *games, App *app)
{
    Findings findings = {0};
    KeyValues lines = {0};
    if (games->history.count <= 1 || is_as_resumed(games)) {
        game_store_refresh(games->store, &findings);
    } else {
        bool is_kept = write_game(games, &lines);
        game_store_leave(games->store, games->ticket, games->key, is_kept ? &lines : NULL,
                         &findings);
        games->ticket = game_store_ticket(games->store, NULL);
        games->ticket.resumed = is_kept ? kept_game_version(&lines) : 0;
        app_changed(app);
    }
    key_values_free(&lines);
    app_report(app, _("Progress could not be stored"), &findings);
}

static bool suits(const KeyValues *lines, bool for_puzzle)
{
    const KeyValue *origin = blast_game_origin(lines);
    return !origin || blast_is_puzzle_line(origin) == for_puzzle;
}

static const KeptGame *find(const BlastUnfinishedGames *games, uint64_t key, bool for_puzzle,
                            uint64_t version)
{
    const KeptGames *kept = game_store_games(games->store);
    const KeptGame *latest = NULL;
    for (size_t i = 0; i < kept->count; i++) {
        const KeptGame *game = &kept->items[i];
        if (game->key == key && game->version == version)
            return game;
        if (game->key == key && !latest && suits(&game->lines, for_puzzle))
            latest = game;
    }
    return latest;
}

static void note_origin(BlastUnfinishedGames *games, const BlastOpenPack *open, int number)
{
    key_values_free(&games->origin);
    if (open->puzzle)
        blast_puzzle_save(open->puzzle, &games->origin);
    else
        key_values_add(&games->origin, "place", "%d %s", number, open->full_source);
}

History *blast_unfinished_open(BlastUnfinishedGames *games, App *app, const BlastOpenPack *open,
                               int number, uint64_t version)
{
    const BlastLevel *level = &open->pack.levels[number - 1];
    blast_unfinished_refresh(games, app);
    history_free(&games->history);
    games->key = blast_level_key(level);
    note_origin(games, open, number);

    const KeptGame *kept = find(games, games->key, open->puzzle != NULL, version);
    if (!kept || !blast_game_read_history(&kept->lines, &games->history)) {
        BlastGame start = blast_level_start(level);
        history_free(&games->history);
        history_start(&games->history, &BLAST_HISTORY_RULES, &start);
        kept = NULL;
    }
    games->ticket = game_store_ticket(games->store, kept);
    return &games->history;
}

History *blast_unfinished_resume(BlastUnfinishedGames *games, App *app, const BlastOpenPack *open,
                                 int number)
{
    if (games->history.count == 0 || !suits(&games->origin, open->puzzle != NULL) ||
        games->key != blast_level_key(&open->pack.levels[number - 1]))
        return blast_unfinished_open(games, app, open, number, 0);
    note_origin(games, open, number);
    return &games->history;
}

bool blast_unfinished_discard(BlastUnfinishedGames *games, App *app, uint64_t version)
{
    bool is_in_play = version == games->ticket.resumed;
    Findings findings = {0};
    game_store_discard(games->store, version, &findings);
    app_report(app, _("Progress could not be stored"), &findings);
    if (is_in_play)
        history_free(&games->history);
    return is_in_play;
}

bool blast_unfinished_is_under_way(const BlastUnfinishedGames *games, const BlastLevel *level)
{
    const KeptGame *game = level->fault ? NULL : find(games, blast_level_key(level), false, 0);
    return game && blast_game_is_under_way(&game->lines);
}

int blast_unfinished_latest_level(const BlastUnfinishedGames *games, const BlastPack *pack)
{
    int found = 0;
    const KeptGame *latest = NULL;
    for (int number = 1; number <= pack->count; number++) {
        const BlastLevel *level = &pack->levels[number - 1];
        const KeptGame *game = level->fault ? NULL : find(games, blast_level_key(level), false, 0);
        if (game && (!latest || game < latest)) {
            latest = game;
            found = number;
        }
    }
    return found;
}
