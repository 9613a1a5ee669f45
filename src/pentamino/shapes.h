/* The twelve pentominoes and the positions that each can take. */
#pragma once

#include <stdint.h>

#include "pentamino/form.h"

/* A shape is an index into PENTA_LETTERS. */
#define PENTA_LETTERS "FILNPTUVWXYZ"
enum { PENTA_PIECES = 12, PENTA_CELLS = 5, PENTA_ALL_SHAPES = 0xfff };

/* Either case; -1 for any other character. */
int penta_shape_from_letter(int32_t letter);
/* Positions count from 0 here, and from 1 in a .pmn file. Position 0 is how it lies in the tray. */
int penta_position_count(int shape);
PentaForm penta_form(int shape, int position);
int penta_position_after(int shape, int position, PentaMotion motion);
/* False if the cells, in any order and anywhere, are not a pentomino. `corner` is their box's. */
bool penta_recognise(const Cell cells[PENTA_CELLS], int *shape, int *position, Cell *corner);
