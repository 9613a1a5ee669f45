/* Results, kept by each level's content, and which levels they open. Levels count from 1. */
#pragma once

#include "blast/pack.h"
#include "ui/store/number_store.h"

/* The fewest blasts with which the player has won the level without help, or 0. */
int blast_best_result(const NumberStore *progress, const BlastLevel *level);
void blast_store_win(NumberStore *progress, const BlastLevel *level, int blasts);
/* A win with hints or Show Solution passes the level, but is no result. */
void blast_store_helped_win(NumberStore *progress, const BlastLevel *level);
/* A win whose only help was borrowed bombs passes it too, and has a result of its own. */
void blast_store_borrowed_win(NumberStore *progress, const BlastLevel *level, int blasts);
int blast_borrowed_result(const NumberStore *progress, const BlastLevel *level);
/* The fewest blasts of the level's stored solution and of what has been found since, or 0. */
int blast_best_known(const NumberStore *progress, const BlastLevel *level);
/* The solver has searched the level and found a win in so many blasts, or 0 for none. True if that
 * changed the progress. */
bool blast_store_search(NumberStore *progress, const BlastLevel *level, int blasts);
bool blast_level_is_passed(const NumberStore *progress, const BlastLevel *level);
/* Keeps the level open from now on. */
void blast_store_visit(NumberStore *progress, const BlastLevel *level);

bool blast_level_is_open(const NumberStore *progress, const BlastPack *pack, int number);
/* The first level after `number` that has no fault, or 0. */
int blast_next_playable(const BlastPack *pack, int number);
/* The first playable level that is not passed, else the first playable one, else 0. */
int blast_first_unpassed(const NumberStore *progress, const BlastPack *pack);
/* The lower of two results, of which 0 is none. */
int blast_lower_result(int one, int other);
