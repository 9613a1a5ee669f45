#include "ui/store/game_store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "ui/store/changed_sessions.h"
#include "ui/store/shared_file.h"

typedef struct {
    GameTicket ticket;
    KeptGames game; /* one, or none to put in the place of what the ticket supersedes */
    bool is_oldest;
} Change;

struct GameStore {
    StateFile file;
    char *game;
    GameCollector collect;
    uint64_t last_sitting;
    KeptGames games;
    SeenSessions seen;
    Change *unwritten;
    size_t unwritten_count;
    size_t unwritten_capacity;
    bool changed; /* since the file was read */
    int dropped;
};

GameStore *game_store_open(const char *game, const char *window, GameCollector collect)
{
    GameStore *store = allocate(1, sizeof *store);
    Buffer text = {0};
    buffer_printf(&text, "%s-unfinished", game);
    state_file_open(&store->file, buffer_text(&text));
    buffer_printf(&text, " %s %d %f %f", window, platform_today(), platform_now(),
                  platform_file_time(window));
    store->last_sitting = hash_bytes(text.data, text.length);
    buffer_free(&text);
    store->game = copy_string(game);
    store->collect = collect;
    return store;
}

static void forget_unwritten(GameStore *store)
{
    while (store->unwritten_count > 0)
        kept_games_free(&store->unwritten[--store->unwritten_count].game);
}

void game_store_close(GameStore *store)
{
    if (!store)
        return;
    /* A last try after a write that failed, and was reported, earlier. */
    if (store->unwritten_count > 0)
        game_store_refresh(store, NULL);
    forget_unwritten(store);
    free(store->unwritten);
    seen_sessions_free(&store->seen);
    kept_games_free(&store->games);
    state_file_close(&store->file);
    free(store->game);
    free(store);
}

const KeptGames *game_store_games(const GameStore *store)
{
    return &store->games;
}

static const KeptGame *game_of_sitting(const GameStore *store, uint64_t sitting)
{
    for (size_t i = 0; sitting && i < store->games.count; i++)
        if (store->games.items[i].sitting == sitting)
            return &store->games.items[i];
    return NULL;
}

GameTicket game_store_ticket(GameStore *store, const KeptGame *resumed)
{
    do
        store->last_sitting++;
    while (game_of_sitting(store, store->last_sitting));
    return (GameTicket){store->last_sitting, resumed ? resumed->version : 0};
}

bool game_ticket_supersedes(GameTicket ticket, const KeptGame *game)
{
    return (ticket.sitting && game->sitting == ticket.sitting) || game->version == ticket.resumed;
}

void game_ticket_save(GameTicket ticket, KeyValues *session)
{
    key_values_add(session, "ticket", "%016" PRIx64 " %016" PRIx64, ticket.sitting, ticket.resumed);
}

GameTicket game_ticket_in(const KeyValues *session)
{
    const char *text = session ? key_values_find(session, "ticket") : NULL;
    GameTicket ticket = {0};
    bool whole = scan_hash(&text, &ticket.sitting) && scan_hash(&text, &ticket.resumed);
    return whole ? ticket : (GameTicket){0};
}

/* A session lags behind the store for a moment, or for good after a crash. */
static bool is_over(const GameStore *store, GameTicket ticket)
{
    const KeptGame *game = game_of_sitting(store, ticket.sitting);
    return game && game->left;
}

GameTicket game_store_load_ticket(GameStore *store, const KeyValues *session,
                                  const KeyValues *lines)
{
    GameTicket ticket = game_ticket_in(session);
    if (ticket.sitting && !is_over(store, ticket))
        return ticket;
    ticket = game_store_ticket(store, NULL);
    ticket.resumed = lines ? kept_game_version(lines) : 0;
    return ticket;
}

static Change change_of(GameTicket ticket, uint64_t key, const KeyValues *lines, bool left)
{
    Change change = {.ticket = ticket};
    if (lines)
        kept_games_insert(&change.game, 0,
                          &(KeptGame){key, kept_game_version(lines), ticket.sitting, left,
                                      platform_today(), *lines});
    return change;
}

static void apply(GameStore *store, const Change *change)
{
    const KeptGame *game = change->game.count > 0 ? change->game.items : NULL;
    for (size_t i = store->games.count; i-- > 0;) {
        const KeptGame *old = &store->games.items[i];
        if (game_ticket_supersedes(change->ticket, old) ||
            (game && game->version == old->version)) {
            kept_games_remove(&store->games, i);
            store->changed = true;
        }
    }
    if (game) {
        kept_games_insert(&store->games, change->is_oldest ? store->games.count : 0, game);
        store->changed = true;
    }
}

void game_store_offer(GameStore *store, const KeyValues *session, uint64_t key,
                      const KeyValues *lines)
{
    Change change = change_of(game_ticket_in(session), key, lines, false);
    change.is_oldest = session && key_values_find(session, SESSION_RESTORED_KEY);
    if (!is_over(store, change.ticket))
        apply(store, &change);
    kept_games_free(&change.game);
}

static bool take_in(void *owner, const KeyValues *stored)
{
    GameStore *store = owner;
    SeenSessions seen = {0};
    KeptGames games = {0};
    bool whole = kept_games_load(&games, stored, seen_sessions_load(&seen, stored));
    seen_sessions_free(whole ? &store->seen : &seen);
    kept_games_free(whole ? &store->games : &games);
    if (whole) {
        store->seen = seen;
        store->games = games;
    }
    return whole;
}

static bool give_out(void *owner, bool lost, KeyValues *values)
{
    GameStore *store = owner;
    store->changed = lost && store->games.count > 0;
    KeyValues session = {0};
    while (seen_sessions_next_changed(&store->seen, store->game, &session)) {
        store->collect(store, &session);
        key_values_free(&session);
    }
    for (size_t i = 0; i < store->unwritten_count; i++)
        apply(store, &store->unwritten[i]);
    if (!store->changed)
        return false;
    store->dropped = kept_games_bound(&store->games);
    seen_sessions_save(&store->seen, values);
    kept_games_save(&store->games, values);
    return true;
}

void game_store_refresh(GameStore *store, Findings *findings)
{
    static const SharedFileRules RULES = {take_in, give_out};
    store->dropped = 0;
    if (!shared_file_sync(&store->file, &RULES, store, findings))
        return;
    forget_unwritten(store);
    if (store->dropped > 0)
        findings_fault(findings, (Place){0},
                       _("There is no room for more unfinished games, so the oldest had to go "
                         "(%d). Finish or discard some to make room."),
                       store->dropped);
}

static void make_change(GameStore *store, Change change, Findings *findings)
{
    store->unwritten = grow(store->unwritten, &store->unwritten_capacity,
                            store->unwritten_count + 1, sizeof change);
    store->unwritten[store->unwritten_count++] = change;
    game_store_refresh(store, findings);
}

void game_store_leave(GameStore *store, GameTicket ticket, uint64_t key, const KeyValues *lines,
                      Findings *findings)
{
    make_change(store, change_of(ticket, key, lines, true), findings);
}

void game_store_discard(GameStore *store, uint64_t version, Findings *findings)
{
    make_change(store, (Change){.ticket.resumed = version}, findings);
}
