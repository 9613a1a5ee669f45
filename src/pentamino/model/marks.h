/* A character and a colour for each piece on a figure, so that touching pieces look different. */
#pragma once

#include "pentamino/model/problem.h"

enum { MARK_COLOURS = 12 };

/* Both are indexed by placement. */
typedef struct {
    char character[FIGURE_MAX_CELLS]; /* printable ASCII, and never '#', '.' or a space */
    uint8_t colour[FIGURE_MAX_CELLS]; /* the pentomino whose colour it takes, from 0 for F */
} PieceMarks;

/* A pentomino keeps its letter and colour unless it touches a copy that has them. Its mirror image
 * has the small letter. */
void piece_marks_choose(const TilingProblem *problem, const Placements *placements,
                        PieceMarks *marks);
