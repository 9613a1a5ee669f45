/* The solver's findings in words. */
#pragma once

#include "scenes/editor/analysis/solvability.h"

/* Sets the note under the map. */
void solvability_describe(const Solvability *solvability, const App *app, const BlastLevel *level,
                          View *view);
