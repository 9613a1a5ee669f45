/* The cells of a piece in one position, and how they turn. */
#pragma once

#include "base/cell.h"

enum { PENTA_MAX_CELLS = 32, PENTA_MAX_POSITIONS = 8 };

/* Cells are in reading order, in a box whose corner is 0,0. Those past `count` are zero. */
typedef struct {
    Cell cells[PENTA_MAX_CELLS];
    int width;
    int height;
    int count;
} PentaForm;

typedef enum {
    PENTA_TURN_RIGHT,
    PENTA_TURN_LEFT,
    PENTA_FLIP_SIDEWAYS,
    PENTA_FLIP_UPSIDE_DOWN,
} PentaMotion;

/* The same motion as one of the transforms of base/cell.h. */
int penta_motion_transform(PentaMotion motion);
bool penta_motion_flips(PentaMotion motion);

/* Of one or more cells, in any order and anywhere. */
Cell penta_corner_of(const Cell *cells, int count);
PentaForm penta_form_of(const Cell *cells, int count);
PentaForm penta_form_moved(const PentaForm *form, PentaMotion motion);
/* Positions are numbered `side * turns + turn`, where `turns` counts those that look different. */
PentaForm penta_form_in_position(const Cell *cells, int count, int turns, int position);
bool penta_forms_equal(const PentaForm *a, const PentaForm *b);

bool penta_form_has(const PentaForm *form, int x, int y);
/* The cell nearest to its centre of mass. */
Cell penta_form_middle(const PentaForm *form);
/* Where a cell of a box that size goes when the box is turned or flipped. */
Cell penta_cell_after(Cell cell, int width, int height, PentaMotion motion);
