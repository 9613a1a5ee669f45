/* The half-done puzzles and levels, as the player is shown them. It is a copy, so it holds still
 * while the store changes. */
#pragma once

#include "scenes/blast/levels/game_lines.h"
#include "scenes/blast/levels/place.h"

typedef struct {
    uint64_t version; /* in the store */
    BlastLevel level; /* only its map and bombs */
    BlastMap position;
    char title[SHORT_TEXT];
    char caption[SHORT_TEXT];
    BlastKeptPuzzle puzzle; /* with no text for a level of a pack, which has the next two */
    char *source;
    BlastPlace place;
} BlastListedGame;

/* Start from {0}. Puzzles come before levels, and the latest of each first. */
typedef struct {
    BlastListedGame *items;
    size_t count;
    size_t capacity;
} BlastGameList;

/* Replaces the list. */
void blast_game_list_read(BlastGameList *list, const GameStore *store);
void blast_game_list_free(BlastGameList *list);
