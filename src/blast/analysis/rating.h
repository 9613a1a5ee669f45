/* How hard a level is, on the scale of the generator's difficulties. */
#pragma once

#include "blast/analysis/level_analysis.h"

/* From 1 to 10, with a fraction. A level with no known win has 10. */
double blast_rating(const BlastAnalysis *analysis);
/* The nearest whole number. */
int blast_difficulty(double rating);
