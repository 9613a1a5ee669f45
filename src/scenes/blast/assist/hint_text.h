/* What the solver has found, in words. */
#pragma once

#include "scenes/blast/assist/hints.h"

/* Sets the view's status. False if there is nothing to say. */
bool blast_describe_hints(const BlastHints *hints, const App *app, View *view);
/* Appends how the win on the map compares with the best known result. `known_before` is 0 for none.
 */
void blast_compare_win(const BlastHints *hints, const App *app, int known_before, Buffer *text);
