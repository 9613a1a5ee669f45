/* Results, kept by each level's content, and which levels they open. Levels count from 1. */
#pragma once

#include "blast/pack.h"
#include "ui/store/number_store.h"

/* The fewest blasts with which the player has won the level, or 0. */
int blast_best_result(const NumberStore *progress, const BlastLevel *level);
void blast_store_win(NumberStore *progress, const BlastLevel *level, int blasts);
/* A win by Show Solution passes the level, but is no result. */
void blast_store_shown_win(NumberStore *progress, const BlastLevel *level);
bool blast_level_is_passed(const NumberStore *progress, const BlastLevel *level);
/* Keeps the level open from now on. */
void blast_store_visit(NumberStore *progress, const BlastLevel *level);

bool blast_level_is_open(const NumberStore *progress, const BlastPack *pack, int number);
int blast_count_passed(const NumberStore *progress, const BlastPack *pack);
/* The first level after `number` that has no fault, or 0. */
int blast_next_playable(const BlastPack *pack, int number);
/* The first playable level that is not passed, else the first playable one, else 0. */
int blast_first_unpassed(const NumberStore *progress, const BlastPack *pack);
