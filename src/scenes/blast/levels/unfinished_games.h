/* The latest unfinished games, found by their level's content whatever pack it is in. */
#pragma once

#include "blast/pack.h"
#include "ui/store/history.h"

enum { BLAST_UNFINISHED_KEPT = 32 };

typedef struct {
    uint64_t key; /* blast_level_key() */
    History history;
} BlastUnfinishedGame;

/* Start from {0}. items[0] is the one in play; the rest follow, latest first. */
typedef struct {
    BlastUnfinishedGame items[BLAST_UNFINISHED_KEPT + 1];
    int count;
} BlastUnfinishedGames;

/* Brings the level's game to the front, or starts one, and lends its history until the next call.
 * The game that was in play is dropped if it is won or untouched. */
History *blast_unfinished_open(BlastUnfinishedGames *games, const BlastLevel *level);
/* The same, but if the level's game is the one in play it stays, even if it is won. */
History *blast_unfinished_resume(BlastUnfinishedGames *games, const BlastLevel *level);
/* Whether the level has a game with a step to undo. */
bool blast_unfinished_is_under_way(const BlastUnfinishedGames *games, const BlastLevel *level);
/* The number of the pack's level that was played last, or 0. `likely` settles a tie between equal
 * levels. */
int blast_unfinished_latest_level(const BlastUnfinishedGames *games, const BlastPack *pack,
                                  int likely);
void blast_unfinished_free(BlastUnfinishedGames *games);

void blast_unfinished_save(const BlastUnfinishedGames *games, KeyValues *values);
/* False if the lines are damaged. */
bool blast_unfinished_load(BlastUnfinishedGames *games, const KeyValues *values);
