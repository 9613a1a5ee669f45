/* A Blast game as one line of text, and the rules that let a History hold it. */
#pragma once

#include "blast/rules.h"
#include "ui/history.h"

/* States are BlastGame, written as "bombs blasts row/row/...", and moves are "x,y". */
extern const HistoryRules BLAST_HISTORY_RULES;

/* Reads rows of level text, all of one length, with slashes between them. */
bool blast_map_from_rows(const char *rows, BlastMap *map);
