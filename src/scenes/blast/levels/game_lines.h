/* A game of Blast as lines of the shared store: its origin, and then its history. The origin is a
 * puzzle's line, or "place NUMBER SOURCE". Games from the first release may have none. */
#pragma once

#include "scenes/blast/levels/puzzles.h"
#include "ui/store/game_store.h"
#include "ui/store/history.h"

/* False for a game that is won or untouched, which is not kept. `origin` may be NULL. */
bool blast_game_write(const KeyValue *origin, const History *history, KeyValues *lines);
/* NULL if there is none. */
const KeyValue *blast_game_origin(const KeyValues *lines);
/* False if the lines are damaged. */
bool blast_game_read_history(const KeyValues *lines, History *history);
/* False if it is back at its start, and is kept only for its undo list. */
bool blast_game_is_under_way(const KeyValues *lines);

/* The origin of a session's game in play, or NULL. */
const KeyValue *blast_session_origin(const KeyValues *session);
/* Reads the session's next game from `*line` on. False at the end, where `*line` is then, or
 * before it if the lines are damaged. */
bool blast_session_next_game(const KeyValues *session, size_t *line, uint64_t *key,
                             History *history);
/* The GameCollector. */
void blast_collect_games(GameStore *store, const KeyValues *session);
