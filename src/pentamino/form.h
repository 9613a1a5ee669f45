/* Questions about the cells of a form, which play and drawing share. */
#pragma once

#include "pentamino/shapes.h"

bool penta_form_has(const PentaForm *form, int x, int y);
/* The cell nearest to its centre of mass. */
Cell penta_form_middle(const PentaForm *form);
/* Where a cell of a box that size goes when the box is turned or flipped. */
Cell penta_cell_after(Cell cell, int width, int height, PentaMotion motion);
