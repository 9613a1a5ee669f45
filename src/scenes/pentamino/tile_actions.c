#include "scenes/pentamino/tile_actions.h"

#include <stdlib.h>
#include <string.h>

#include "scenes/pentamino/day_actions.h"
#include "scenes/pentamino/figures/figure_gallery.h"
#include "scenes/pentamino/scene.h"

static void browse_solid(App *app, const PentaFigureItem *tile)
{
    PentaFigure *solid = penta_figures_read_solid(tile);
    penta_solutions_open_solid(&penta_scene(app)->solutions, app, solid);
    free(solid);
}

static void play_tile(App *app, const PentaFigureItem *tile)
{
    PentaScene *scene = penta_scene(app);
    if (tile->kind == FIGURE_PAST_DAYS)
        penta_open_archive(app, tile->day.series);
    else if (tile->kind == FIGURE_SOLID)
        browse_solid(app, tile);
    else if (!tile->unfinished ||
             !penta_unfinished_resume(&scene->unfinished, app, &scene->play, tile->unfinished))
        penta_play_begin_round(&scene->play, &tile->game, NULL);
    else if (tile->kind == FIGURE_OWN) /* it may have been renamed since */
        penta_play_rename(&scene->play, tile->game.name);
}

void penta_choose_tile(App *app, int index)
{
    play_tile(app, penta_figure_list_at(&penta_scene(app)->figures, index));
}

void penta_open_tile_menu(App *app, int index)
{
    PentaScene *scene = penta_scene(app);
    scene->tile_menu =
        (PentaTileMenu){TILE_MENU_OPEN, *penta_figure_list_at(&scene->figures, index), index};
}

bool penta_tile_offers(const App *app, const char *choice)
{
    const PentaScene *scene = penta_scene(app);
    return penta_tile_menu_offers(&scene->tile_menu, &scene->own_figures, penta_game(app), choice);
}

bool penta_tile_asks_name(const App *app, const char *unused)
{
    return penta_tile_offers(app, "rename-to");
}

/* Comes before a change, since an alert that the change raises must close the gallery again. */
static void return_to_gallery(App *app)
{
    PentaScene *scene = penta_scene(app);
    scene->tile_menu.state = TILE_MENU_CLOSED;
    app_show_gallery(app, scene->figures.page, scene->tile_menu.index);
}

static void list_again(App *app)
{
    PentaScene *scene = penta_scene(app);
    penta_figures_gather(&scene->figures, app, &scene->play, &scene->own_figures,
                         &scene->unfinished);
}

void penta_on_tile_choice(App *app, const char *choice)
{
    PentaScene *scene = penta_scene(app);
    PentaTileMenu *menu = &scene->tile_menu;
    if (strcmp(choice, "rename") == 0) {
        menu->state = TILE_MENU_ASKS_NAME;
        return;
    }
    if (strcmp(choice, "resume") == 0) {
        menu->state = TILE_MENU_CLOSED;
        play_tile(app, &menu->tile);
        return;
    }
    return_to_gallery(app);
    if (strcmp(choice, "discard") == 0)
        penta_unfinished_discard(&scene->unfinished, app, &scene->play, menu->tile.unfinished);
    else if (strcmp(choice, "update") == 0)
        penta_tile_update(menu, &scene->own_figures, app, penta_game(app));
    else if (strcmp(choice, "remove") == 0)
        penta_own_change(&scene->own_figures, app, menu->tile.key, NULL);
    list_again(app);
}

void penta_on_tile_rename(App *app, const char *typed)
{
    PentaScene *scene = penta_scene(app);
    return_to_gallery(app);
    penta_tile_rename(&scene->tile_menu, &scene->own_figures, app, &scene->play, typed);
    list_again(app);
}
