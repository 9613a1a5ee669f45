/* The reasons for which a figure has no solution, and how they are put into words. */
#pragma once

#include "base/buffer.h"
#include "base/cell.h"
#include "pentamino/model/piece_set.h"

typedef enum {
    PENTA_NO_OBSTACLE, /* there is a solution, or the search was stopped before it could tell */
    PENTA_NO_FIGURE,
    PENTA_TOO_MANY_CELLS,     /* number: the figure's cells */
    PENTA_NOT_FIVES,          /* number: the figure's cells */
    PENTA_PIECE_STICKS_OUT,   /* shape */
    PENTA_PIECE_NOT_ALLOWED,  /* shape */
    PENTA_TOO_FEW_PIECES,     /* number: how many more are needed than there are */
    PENTA_REGION_NOT_FIVES,   /* cell: the region's first; number: its cells */
    PENTA_CELL_OUT_OF_REACH,  /* cell */
    PENTA_PIECE_FITS_NOWHERE, /* name, or else shape */
    PENTA_EVERY_WAY_WAS_TRIED,
    PENTA_TOO_MANY_HOLES,         /* number: the free cells */
    PENTA_TOO_LITTLE_AREA,        /* number: the cells to cover; other: the pieces' cells */
    PENTA_NO_SUCH_AREA,           /* number: the cells to cover */
    PENTA_REGION_OF_NO_SUCH_AREA, /* cell: the region's first; number: its cells */
    PENTA_WRONG_COLOURS,          /* number and other: the free cells of each colour */
} PentaObstacleKind;

/* Why there is no solution. */
typedef struct {
    PentaObstacleKind kind;
    int number;
    int shape;
    Cell cell;
    int layer; /* of that cell in a solid, from 1; 0 in a flat figure */
    int other;
    int holes; /* if the figure is too large for its pieces, as many as would make up for it */
    char name[PIECE_NAME_SIZE];
} PentaObstacle;

/* A sentence. Cells are named from 1 at `origin`, so that they match the drawing that is shown. */
void penta_obstacle_text(PentaObstacle obstacle, Cell origin, Buffer *out);
/* Whether it is about one cell of a flat figure, which a picture can mark. */
bool penta_obstacle_has_cell(PentaObstacle obstacle);
/* The sentence for a picture that has a red cross on that cell, and no coordinates. */
void penta_obstacle_text_by_cross(PentaObstacle obstacle, Buffer *out);
/* A sentence that suggests `holes:` if the figure is too large for its pieces, or else nothing. */
void penta_obstacle_advice(PentaObstacle obstacle, Buffer *out);
