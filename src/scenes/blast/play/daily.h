/* The Daily Puzzle's results, from which its streak, archive and result to share come. */
#pragma once

#include "blast/pack.h"
#include "ui/daily/results.h"

extern const DailySeries BLAST_DAILY_SERIES;

/* Enters the level's results under that date, if it has any. */
void blast_daily_record(App *app, const BlastLevel *level, int date);
