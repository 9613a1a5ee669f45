/* A Blast game as one line of text, and the rules that let a History hold it. */
#pragma once

#include "blast/rules.h"
#include "ui/store/history.h"

/* The step that adds a bomb to the hand of a lost game. */
#define BLAST_BORROW_STEP "borrow"

typedef enum { BLAST_OWN_MOVE, BLAST_HINTED_MOVE, BLAST_SHOWN_MOVE } BlastMoveOrigin;

/* States are BlastGame, written as "bombs blasts row/row/...", and moves are "x,y", with
 * " hinted" after one that followed a hint, and " shown" after one that Show Solution made. */
extern const HistoryRules BLAST_HISTORY_RULES;

/* Reads rows of level text, all of one length, with slashes between them. */
bool blast_map_from_rows(const char *rows, BlastMap *map);
void blast_map_to_rows(const BlastMap *map, Buffer *rows);
/* False, with no change, unless the move is legal. */
bool blast_history_move(History *history, Cell cell, BlastMoveOrigin origin);
/* The cell of a move in a history. */
bool blast_read_move(const char *move, Cell *cell);
/* True if any move from the last restart to the present position was hinted or shown. */
bool blast_was_guided(const History *history);
bool blast_step_borrows(const HistoryStep *step);
