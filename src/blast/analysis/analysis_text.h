/* An analysis in sentences, for the command line and the editor. Each function appends one, or
 * nothing if it has nothing to say. They are for a level that is known to have a win. */
#pragma once

#include "blast/analysis/level_analysis.h"

void blast_tell_difficulty(const BlastAnalysis *analysis, Buffer *text);
void blast_tell_first_moves(const BlastAnalysis *analysis, Buffer *text);
void blast_tell_greedy_play(const BlastAnalysis *analysis, Buffer *text);
void blast_tell_random_play(const BlastAnalysis *analysis, Buffer *text);
void blast_tell_shortest_wins(const BlastAnalysis *analysis, Buffer *text);
/* Names at most `most_places` cells of each kind. */
void blast_tell_idle(const BlastAnalysis *analysis, int most_places, Buffer *text);
