/* A Blast game as one line of text, and the rules that let a History hold it. */
#pragma once

#include "blast/rules.h"
#include "ui/store/history.h"

#define BLAST_SHOWN_MARK " shown"

/* States are BlastGame, written as "bombs blasts row/row/...", and moves are "x,y", with
 * BLAST_SHOWN_MARK after one that Show Solution made. */
extern const HistoryRules BLAST_HISTORY_RULES;

/* Reads rows of level text, all of one length, with slashes between them. */
bool blast_map_from_rows(const char *rows, BlastMap *map);
void blast_map_to_rows(const BlastMap *map, Buffer *rows);
/* False, with no change, unless the move is legal. */
bool blast_history_move(History *history, Cell cell, bool shown);
/* The cell of a move in a history. */
bool blast_read_move(const char *move, Cell *cell);
/* True if Show Solution made any of the moves from the last restart to the present position. */
bool blast_was_shown(const History *history);
