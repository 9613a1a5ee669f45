/* The shape of a piece, flat or solid, and the ways in which it can lie. */
#pragma once

#include "pentamino/model/cube.h"

enum { POLYFORM_MAX_CELLS = 32, POLYFORM_MAX_ORIENTATIONS = 24 };

/* Cells are in reading order, in a box whose corner is 0,0,0. They need not touch. */
typedef struct {
    uint8_t count;
    Cube cells[POLYFORM_MAX_CELLS];
} Polyform;

/* How pieces may be moved. */
typedef enum {
    TURN_FLAT,     /* on the table, the same side up */
    TURN_AND_FLIP, /* on the table, either side up */
    TURN_IN_SPACE, /* every way, but never mirrored */
} Turning;

/* From 1 to POLYFORM_MAX_CELLS different cells, in any order and anywhere. */
Polyform polyform_of(const Cube *cells, int count);
/* From a drawing that is known to be good: rows of '#' and '.', with '/' between rows and '|'
 * between layers. */
Polyform polyform_drawn(const char *drawing);
Polyform polyform_moved(const Polyform *shape, int motion);
/* Its box's width, height and depth. */
Cube polyform_size(const Polyform *shape);
bool polyforms_equal(const Polyform *a, const Polyform *b);
/* Each different way in which it can lie, and how many there are. A shape that cannot lie flat has
 * none on the table. The first is the shape as given, if it can lie so. */
int polyform_orientations(const Polyform *shape, Turning turning,
                          Polyform orientations[POLYFORM_MAX_ORIENTATIONS]);
/* Whether one can be turned into the other, so that they are copies. */
bool polyforms_alike(const Polyform *a, const Polyform *b, Turning turning);
