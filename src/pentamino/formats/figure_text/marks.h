/* The cells of a drawing that belong to the figure. */
#pragma once

#include "pentamino/formats/figure_text/lines.h"
#include "pentamino/model/cube.h"
#include "pentamino/shapes.h"

/* Start from {0}. */
typedef struct {
    TextCell *cells; /* in reading order; letters are capitals */
    int count;
    size_t capacity;
    Cell least, most;  /* the corners of the box around them */
    Place past_field;  /* the first that fits the field neither way; line 0 if there is none */
    Place past_limits; /* the first that no figure could hold, where reading stopped */
    int kinds;         /* of mark: 0, 1, 2, or 3 for more */
    int32_t first_kinds[2];
    int dots, zeros;
    TextCell other_empty; /* the first "-" or white square; its line is NULL if there is none */
} FigureMarks;

/* Takes the rows out of any list or table, and chooses their layout. False after a fault. */
bool figure_marks_read(FigureLines *lines, FigureMarks *marks);
void figure_marks_free(FigureMarks *marks);

/* Counted from the corner of the box around the marks. */
Cube figure_mark_cube(const FigureMarks *marks, int index);
int figure_marks_count_like(const FigureMarks *marks, int32_t character);
/* False unless the cells that hold the shape's letter form it. */
bool figure_marks_form_piece(const FigureMarks *marks, int shape, Cube cells[PENTA_CELLS]);
