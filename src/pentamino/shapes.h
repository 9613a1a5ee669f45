/* The twelve pentominoes and the positions that each can take. */
#pragma once

#include <stdint.h>

#include "base/cell.h"

/* A shape is an index into PENTA_LETTERS. */
#define PENTA_LETTERS "FILNPTUVWXYZ"
enum { PENTA_PIECES = 12, PENTA_CELLS = 5, PENTA_MAX_POSITIONS = 8, PENTA_ALL_SHAPES = 0xfff };

/* A shape in one position: its cells in reading order, in a box whose corner is 0,0. */
typedef struct {
    Cell cells[PENTA_CELLS];
    int width;
    int height;
} PentaForm;

typedef enum {
    PENTA_TURN_RIGHT,
    PENTA_TURN_LEFT,
    PENTA_FLIP_SIDEWAYS,
    PENTA_FLIP_UPSIDE_DOWN,
} PentaMotion;

/* The same motion as one of the transforms of base/cell.h. */
int penta_motion_transform(PentaMotion motion);

/* Either case; -1 for any other character. */
int penta_shape_from_letter(int32_t letter);
/* Positions count from 0 here, and from 1 in a .pmn file. Position 0 is how it lies in the tray. */
int penta_position_count(int shape);
PentaForm penta_form(int shape, int position);
int penta_position_after(int shape, int position, PentaMotion motion);
/* False if the cells, in any order and anywhere, are not a pentomino. `corner` is their box's. */
bool penta_recognise(const Cell cells[PENTA_CELLS], int *shape, int *position, Cell *corner);
