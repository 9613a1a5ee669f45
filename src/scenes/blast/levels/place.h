/* The level that the player is on in each pack. It is part of the progress, so all windows share
 * it. A pack is known by its full source, and levels count from 1. */
#pragma once

#include "blast/pack.h"
#include "ui/store/number_store.h"

/* A level's key finds it again after its pack was edited. */
typedef struct {
    int number; /* 0 for no place */
    uint64_t level_key;
} BlastPlace;

void blast_store_place(NumberStore *progress, const char *source, BlastPlace place);
BlastPlace blast_stored_place(const NumberStore *progress, const char *source);
/* The number that the place's level has now, or 0 if it has gone. */
int blast_find_place(const BlastPack *pack, BlastPlace place);
