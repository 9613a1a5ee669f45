/* The game in play, and the unfinished ones that all windows share. A level's game is found by the
 * level's content, whatever pack it is in. A puzzle's game is apart from that of the same level in
 * a pack, so a link never touches the campaign. */
#pragma once

#include "scenes/blast/levels/game_lines.h"
#include "scenes/blast/levels/open_pack.h"

/* Start from {0}. */
typedef struct {
    GameStore *store;
    /* The game in play. There is none while its history has no steps. */
    History history;
    uint64_t key;     /* blast_level_key() */
    KeyValues origin; /* one line, or none */
    GameTicket ticket;
} BlastUnfinishedGames;

/* Opens the store, with the session's game in play. `session` may be NULL. False if it is damaged.
 */
bool blast_unfinished_start(BlastUnfinishedGames *games, App *app, const KeyValues *session);
void blast_unfinished_save(const BlastUnfinishedGames *games, KeyValues *session);
void blast_unfinished_free(BlastUnfinishedGames *games);

/* Brings the store up to date with the game in play and with other windows. */
void blast_unfinished_refresh(BlastUnfinishedGames *games, App *app);
/* Leaves the game in play for that of the open pack's level, or for a fresh one. Of several it
 * takes the one with that version, or else the latest. */
History *blast_unfinished_open(BlastUnfinishedGames *games, App *app, const BlastOpenPack *open,
                               int number, uint64_t version);
/* The same, but if the level's game is the one in play it stays, even if it is won. */
History *blast_unfinished_resume(BlastUnfinishedGames *games, App *app, const BlastOpenPack *open,
                                 int number);
/* Takes that game out of the store. True if it was the one in play: open its level again. */
bool blast_unfinished_discard(BlastUnfinishedGames *games, App *app, uint64_t version);

/* These two are about packs, and go by the last refresh. */
bool blast_unfinished_is_under_way(const BlastUnfinishedGames *games, const BlastLevel *level);
/* The number of the level whose game was left last, or 0. */
int blast_unfinished_latest_level(const BlastUnfinishedGames *games, const BlastPack *pack);
