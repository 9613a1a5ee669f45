/* The latest unfinished games, found by their level's content whatever pack it is in. */
#pragma once

#include "blast/pack.h"
#include "ui/store/history.h"

enum { BLAST_SHELF_SIZE = 32 };

typedef struct {
    uint64_t key;
    History history;
} BlastShelved;

/* Start from {0}. games[0] is the one in play; the rest follow, latest first. */
typedef struct {
    BlastShelved games[BLAST_SHELF_SIZE + 1];
    int count;
} BlastShelf;

/* Brings the level's game to the front, or starts one. The game that was in play is dropped if it
 * is won or untouched. */
void blast_shelf_take(BlastShelf *shelf, const BlastLevel *level);
/* Its place on the shelf, or -1. */
int blast_shelf_find(const BlastShelf *shelf, uint64_t key);
void blast_shelf_free(BlastShelf *shelf);

void blast_shelf_save(const BlastShelf *shelf, KeyValues *values);
/* False if the lines are damaged. */
bool blast_shelf_load(BlastShelf *shelf, const KeyValues *values);
