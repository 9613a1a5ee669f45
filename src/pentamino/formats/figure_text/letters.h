/* What a drawing's marks mean: cells to fill, or pentominoes that lie there. */
#pragma once

#include "pentamino/formats/figure_text/marks.h"

/* False after a fault. Otherwise each letter that forms its piece is that piece, and every other
 * mark is a cell to fill. */
bool figure_check_letters(FigureLines *lines, const FigureMarks *marks);
/* Suggests `cell:` if what was read as empty looks more like the figure. `area` is the cells that
 * all the pieces and holes would take, or 0 if there is no such number. */
void figure_doubt_marks(FigureLines *lines, const FigureMarks *marks, int area, bool is_classic);
