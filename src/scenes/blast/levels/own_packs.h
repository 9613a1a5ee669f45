/* The files of levels that the player has opened lately, in any window. */
#pragma once

#include "blast/pack.h"
#include "ui/shell/app.h"

enum { BLAST_OWN_PACKS_KEPT = 24 };

typedef struct {
    char *path;
    int level_count;
    BlastMap picture; /* its first playable level */
} BlastOwnPack;

/* Start from {0}. The latest is first. */
typedef struct {
    BlastOwnPack items[BLAST_OWN_PACKS_KEPT];
    int count;
} BlastOwnPacks;

extern const StoredList BLAST_OWN_PACK_LIST;

/* Puts a pack that has a playable level at the head of the stored list. */
void blast_own_packs_add(const char *path, const BlastPack *pack, App *app);
/* Replaces `packs` with the stored list. */
void blast_own_packs_read(BlastOwnPacks *packs, App *app);
void blast_own_packs_free(BlastOwnPacks *packs);
