/* A list of unfinished games, and its lines in a state file. game_store.h shares one between all
 * windows. */
#pragma once

#include <stdint.h>

#include "ui/store/key_values.h"

/* A browser gives the whole page about 5 MB. */
enum { KEPT_GAMES_MOST = 1000, KEPT_GAMES_MOST_BYTES = 1 << 20 };

typedef struct {
    uint64_t key;     /* of its figure or level; several games may have the same */
    uint64_t version; /* a hash of its lines as they were handed in, which no other game has */
    uint64_t sitting; /* see GameTicket */
    bool left;        /* its sitting is over; otherwise it is a copy from a window's session */
    int date;         /* when it was stored, as platform_today() gives it */
    KeyValues lines;  /* the scene's own, with those of history_save() among them */
} KeptGame;

/* Start from {0}. The latest comes first. */
typedef struct {
    KeptGame *items;
    size_t count;
    size_t capacity;
} KeptGames;

uint64_t kept_game_version(const KeyValues *lines);
/* Copies the game, with its lines. */
void kept_games_insert(KeptGames *games, size_t index, const KeptGame *game);
void kept_games_remove(KeptGames *games, size_t index);
void kept_games_free(KeptGames *games);
/* Brings the list within its bounds. The oldest undo lists shrink to their start and their position
 * first, and only then do the oldest games go. Returns how many went. */
int kept_games_bound(KeptGames *games);

void kept_games_save(const KeptGames *games, KeyValues *values);
/* Reads from `line` to the end. False if the lines are damaged; free `games` anyway. */
bool kept_games_load(KeptGames *games, const KeyValues *values, size_t line);

/* As scan_int(), for the 16 hexadecimal digits of a key or a hash. */
bool scan_hash(const char **text, uint64_t *hash);
