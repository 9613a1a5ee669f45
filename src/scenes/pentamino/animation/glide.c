#include "scenes/pentamino/animation/glide.h"

#define GLIDE_SECONDS 0.14

void penta_glide_begin(PentaGlide *glide, App *app, int piece, Point from)
{
    if (!app->animated)
        return;
    *glide = (PentaGlide){piece, from, app->now + GLIDE_SECONDS};
    app_animate_until(app, glide->ends);
}

bool penta_glide_running(const PentaGlide *glide, const App *app)
{
    return app->animated && app->now < glide->ends;
}

void penta_glide_draw(const PentaGlide *glide, const App *app, PieceSprite to, double field_cell,
                      const Canvas *canvas)
{
    double left = 1 - ease_out(progress_at(app->now, glide->ends - GLIDE_SECONDS, GLIDE_SECONDS));
    to.corner.x += (glide->from.x - to.corner.x) * left;
    to.corner.y += (glide->from.y - to.corner.y) * left;
    to.cell += (field_cell - to.cell) * left;
    penta_draw_piece(canvas, to);
}
