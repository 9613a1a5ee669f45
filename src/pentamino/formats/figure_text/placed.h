/* The pieces that lie on a problem's figure: those of `placed:`, and those drawn as letters. */
#pragma once

#include "pentamino/formats/figure_text/marks.h"
#include "pentamino/model/problem.h"

/* The problem has its figure, from 0,0,0, and its pieces. */
void figure_place_listed(FigureLines *lines, const FigureMarks *marks, TilingProblem *problem);
/* False after a fault. */
bool figure_place_drawn(FigureLines *lines, const FigureMarks *marks, TilingProblem *problem);
