/* The figures that New offers. */
#include "base/platform.h"
#include "base/utf8.h"
#include "ui/pentamino/field_art.h"
#include "ui/pentamino/scene.h"

typedef struct {
    const char *name;
    const char *caption;
    int width; /* 0 for an empty field */
    int height;
    bool has_hole;
} Figure;

static const Figure FIGURES[] = {
    {N_("Rectangle 6x10"), N_("A good place to start"), 10, 6},
    {N_("Rectangle 5x12"), N_("A little tighter"), 12, 5},
    {N_("Rectangle 4x15"), N_("Hard"), 15, 4},
    {N_("Rectangle 3x20"), N_("The hardest"), 20, 3},
    {N_("8x8 with a hole"), N_("Leave the middle free"), 8, 8, true},
    {N_("Empty field"), N_("Draw your own figure")},
};

static PentaGame figure_game(int index)
{
    const Figure *figure = &FIGURES[index];
    if (figure->width == 0) {
        PentaGame game = penta_new_game();
        game.select_mode = true;
        return game;
    }
    PentaGame game = penta_rectangle(figure->width, figure->height);
    SET_TEXT(game.name, "%s", _(figure->name));
    PentaBox box = penta_bounds(&game, false);
    for (int i = 0; figure->has_hole && i < 4; i++)
        game.figure[box.y + box.height / 2 - i / 2][box.x + box.width / 2 - i % 2] = false;
    return game;
}

PentaGame penta_first_figure(void)
{
    return figure_game(0);
}

static int count(const App *app)
{
    return (int)COUNT_OF(FIGURES);
}

static void describe(const App *app, int index, GalleryItem *item)
{
    SET_TEXT(item->title, "%s", _(FIGURES[index].name));
    SET_TEXT(item->caption, "%s", _(FIGURES[index].caption));
}

static void draw(const App *app, int index, const Canvas *canvas, Rect area)
{
    PentaGame game = figure_game(index);
    penta_draw_thumbnail(canvas, app->theme, &game, rect_inset(area, area.height * 0.06));
}

static void choose(App *app, int index)
{
    PentaGame game = figure_game(index);
    penta_play_begin_round(penta_play(app), &game, NULL);
    penta_scene_changed(app);
}

const Gallery PENTA_FIGURES = {N_("New Figure"), count, describe, draw, choose};
