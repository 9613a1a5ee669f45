/* A small grid with large cells, on which the player draws a piece. */
#pragma once

#include "pentamino/model/polyform.h"
#include "ui/shell/app.h"

enum { SKETCH_SIDE = 8 };

/* All zero is empty. */
typedef struct {
    bool marked[SKETCH_SIDE][SKETCH_SIDE];
    Cell cursor;
    bool shows_cursor;
    bool stroking;
    bool marking; /* what that stroke does: otherwise it erases */
} PentaSketch;

int penta_sketch_count(const PentaSketch *sketch);
/* It must have a cell. */
Polyform penta_sketch_shape(const PentaSketch *sketch);

/* No more cells can be marked than a piece may have. */
void penta_sketch_step(PentaSketch *sketch, Cell by);
void penta_sketch_toggle(PentaSketch *sketch);
/* `grid` is NULL in a window. True if the picture changed. */
bool penta_sketch_point(PentaSketch *sketch, const App *app, const GlyphGrid *grid,
                        PointerEvent event);

void penta_sketch_draw(const PentaSketch *sketch, const App *app, const Canvas *canvas);
void penta_sketch_draw_glyphs(const PentaSketch *sketch, const App *app, GlyphGrid *grid);
