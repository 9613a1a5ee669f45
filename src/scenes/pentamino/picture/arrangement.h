/* How the field and the tray share a window: on which side the tray goes, and how large both are.
 */
#pragma once

#include "base/grid.h"
#include "ui/graphics/geometry.h"

typedef struct {
    Rect room; /* for both panels */
    double gap;
    double padding;
    Box view;          /* the field's cells */
    int pieces;        /* in the tray; at least 1 */
    double least_slot; /* a tray that cannot give all of them so much gets pages */
    bool is_drawing;   /* the field then matters far more than the tray */
} PentaSpace;

typedef struct {
    bool beside;
    int columns;
    int rows;
    int pages; /* if there are several, the last slot of each turns the page */
    double slot;
    double cell;
} PentaArrangement;

enum { PENTA_LARGEST_CELL = 120 };

/* The tray goes beside or below the field, whichever shows both larger. */
PentaArrangement penta_best_arrangement(const PentaSpace *space);
