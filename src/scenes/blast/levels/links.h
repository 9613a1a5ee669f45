/* Puts a level in a link, and takes one out. */
#pragma once

#include "scenes/blast/levels/puzzles.h"

void blast_share_level(const BlastLevel *level, App *app);
/* The level as a link would bring it. The caller owns the puzzle's text. */
BlastKeptPuzzle blast_level_as_puzzle(const BlastLevel *level);
/* False, and the player is told, unless the link holds a playable level. The caller then owns the
 * puzzle's text. */
bool blast_read_link(const char *link, App *app, BlastKeptPuzzle *puzzle);
