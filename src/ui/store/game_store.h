/* The unfinished games of all windows and tabs, in the state file GAME-unfinished.
 *
 * The game in play stays in its window's session, with a ticket, so a move writes nothing here. A
 * game comes here when the player leaves it for another, and as a copy from any session that has
 * changed since the last refresh. That is how the game of a closed window stays within reach.
 *
 * A scene refreshes when it starts, and before it lists or looks for games. To change games, it
 * leaves the one in play, finds the other, loads its lines, and takes a ticket for it. */
#pragma once

#include "base/findings.h"
#include "ui/store/kept_games.h"

typedef struct GameStore GameStore;

/* Says which stored games the game in play supersedes. If two windows resume one game and play on
 * differently, the first replaces it and the second is added, so neither is lost. */
typedef struct {
    uint64_t sitting; /* names this spell of play in this window, and so its earlier copies */
    uint64_t resumed; /* the version that it carries on from, or 0 */
} GameTicket;

/* Calls game_store_offer() for each game in some window's session, the latest last. The session may
 * be from an older release, or make no sense. */
typedef void (*GameCollector)(GameStore *store, const KeyValues *session);

/* `game` is AppKind.id, and `window` is app_session_path(app, ""). Nothing is read yet. */
GameStore *game_store_open(const char *game, const char *window, GameCollector collect);
/* `store` may be NULL. */
void game_store_close(GameStore *store);
/* Takes in what other windows have done, and the games in all sessions, this window's too. */
void game_store_refresh(GameStore *store, Findings *findings);

/* What these two lend lasts until the next refresh, leave or discard. */
const KeptGames *game_store_games(const GameStore *store);

/* For a game that comes into play. `resumed` is NULL for a fresh one. */
GameTicket game_store_ticket(GameStore *store, const KeptGame *resumed);
/* Whether `game` is only an earlier state of the ticket's game. */
bool game_ticket_supersedes(GameTicket ticket, const KeptGame *game);
void game_ticket_save(GameTicket ticket, KeyValues *session);
/* All zeros if it has none. `session` may be NULL. */
GameTicket game_ticket_in(const KeyValues *session);
/* `lines` are those of the session's game in play, as they would be offered, or NULL. They stand in
 * for the ticket in a session that has none. */
GameTicket game_store_load_ticket(GameStore *store, const KeyValues *session,
                                  const KeyValues *lines);

/* Ends a sitting, and refreshes. `lines` are copied; NULL says that the game is finished or empty,
 * and takes it out of the store. Take a new ticket afterwards, even to stay with the same game.
 * What cannot be written is reported, and is tried again with each later call. */
void game_store_leave(GameStore *store, GameTicket ticket, uint64_t key, const KeyValues *lines,
                      Findings *findings);
void game_store_discard(GameStore *store, uint64_t version, Findings *findings);
/* Only for a GameCollector. `lines` is as above. Give `session` with its game in play, and NULL
 * with any other game that it holds. */
void game_store_offer(GameStore *store, const KeyValues *session, uint64_t key,
                      const KeyValues *lines);
