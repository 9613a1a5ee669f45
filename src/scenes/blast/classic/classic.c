#include "scenes/blast/classic/classic.h"

#include <math.h>
#include <stdlib.h>

#include "base/text/utf8.h"
#include "scenes/blast/classic/cards.h"
#include "scenes/blast/classic/field.h"
#include "scenes/blast/classic/tiles.h"

static const char SETTING[] = "classic";

bool blast_classic_is_on(const App *app)
{
    return app_shows_pixels(app) && number_store_get(app->settings, SETTING, 0) != 0;
}

void blast_classic_toggle(App *app)
{
    number_store_put(app->settings, SETTING, !blast_classic_is_on(app), MERGE_REPLACE);
    app_changed(app);
}

/* A whole number of times, which keeps all pixels equal, unless that wastes much of the window. */
static double zoom_of(const App *app)
{
    double most = fmin(app->area.width / EGA_WIDTH, app->area.height / EGA_HEIGHT);
    return floor(most) >= 0.8 * most ? floor(most) : most;
}

static Rect picture_area(const App *app)
{
    double width = round(EGA_WIDTH * zoom_of(app));
    double height = round(EGA_HEIGHT * zoom_of(app));
    return (Rect){floor((app->area.width - width) / 2), floor((app->area.height - height) / 2),
                  width, height};
}

bool blast_classic_draws_cards(const App *app)
{
    return blast_classic_is_on(app) && !app->touch && app->zoom == 1 && zoom_of(app) >= 1;
}

void blast_classic_describe(const BlastCardInput *input, View *view)
{
    if (!input)
        return;
    if (view->card.kind == CARD_BANNER) {
        SET_TEXT(view->status, "%s", view->card.heading);
        view->status_tone = view->card.tone;
    }
    blast_card_input_speak(input, view);
}

void blast_classic_draw(const BlastPictureContent *content, const BlastCardInput *input,
                        const View *view, const App *app, const Canvas *canvas)
{
    Ega *ega = allocate(1, sizeof *ega);
    if (content->current)
        ega_draw_field(ega, content, app->now, view);
    else
        ega_draw_title(ega, view);
    if (content->celebration->running)
        ega_draw_confetti(ega, blast_celebration_progress(content->celebration, app->now));
    if (input)
        ega_draw_card(ega, &view->card, input->focus, input->typed);
    canvas_fill_rect(canvas, app->area, 0, EGA_PALETTE[EGA_BLACK]);
    canvas_pixels(canvas, &(PixelImage){EGA_WIDTH, EGA_HEIGHT, (uint8_t *)ega->pixels, EGA_PALETTE},
                  picture_area(app));
    free(ega);
}

bool blast_classic_find_pixel(const App *app, Point at, Cell *pixel)
{
    Rect area = picture_area(app);
    if (!rect_contains(area, at))
        return false;
    *pixel = (Cell){(int)((at.x - area.x) * EGA_WIDTH / area.width),
                    (int)((at.y - area.y) * EGA_HEIGHT / area.height)};
    return true;
}

BlastGrid blast_classic_grid(const BlastMap *map, const App *app)
{
    Rect area = picture_area(app);
    Box tiles = ega_tiles_box(map);
    double zoom = area.width / EGA_WIDTH;
    double tile = EGA_PITCH * zoom;
    Rect cells = {area.x + tiles.x * zoom, area.y + tiles.y * zoom, map->width * tile,
                  map->height * tile};
    return (BlastGrid){cells, tile, map->width, map->height};
}
