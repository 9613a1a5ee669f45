/* A dropped piece sliding from the pointer into its place. The game has already moved on. */
#pragma once

#include "scenes/pentamino/picture/piece_art.h"
#include "ui/shell/app.h"

typedef struct {
    int piece;
    Point from; /* its corner */
    double ends;
} PentaGlide;

void penta_glide_begin(PentaGlide *glide, App *app, int piece, Point from);
bool penta_glide_running(const PentaGlide *glide, const App *app);
/* `to` is the piece as it will lie, and `field_cell` the size of its cells when it was dropped. */
void penta_glide_draw(const PentaGlide *glide, const App *app, PieceSprite to, double field_cell,
                      const Canvas *canvas);
