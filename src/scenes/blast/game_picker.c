#include "scenes/blast/game_picker.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/board/map_picture.h"
#include "scenes/blast/pictures/glyphs.h"
#include "scenes/blast/scene.h"

static const BlastGameList *list_of(const App *app)
{
    const BlastScene *scene = app->scene;
    return &scene->game_list;
}

static int count_games(const App *app)
{
    return (int)list_of(app)->count;
}

static void describe_game(const App *app, int index, GalleryItem *item)
{
    const BlastListedGame *game = &list_of(app)->items[index];
    *item = (GalleryItem){.has_menu = true};
    SET_TEXT(item->title, "%s", game->title);
    SET_TEXT(item->caption, "%s", game->caption);
}

static void draw_game(const App *app, int index, const Canvas *canvas, Rect area)
{
    const BlastMap *map = &list_of(app)->items[index].position;
    BlastGrid grid = blast_grid_fit(map, rect_inset(area, 3), 32);
    blast_draw_map(app->theme, canvas, &grid, map);
}

static void preview_game(const App *app, int index, GlyphGrid *grid)
{
    blast_glyphs_draw_thumbnail(&list_of(app)->items[index].position, app->theme, grid);
}

static void choose_game(App *app, int index)
{
    blast_scene_resume_game(app->scene, app, &list_of(app)->items[index]);
}

static void open_menu(App *app, int index)
{
    blast_scene_ask_about_game(app->scene, index);
}

const Gallery BLAST_GAME_PICKER = {
    .title = N_("Unfinished Games"),
    .count = count_games,
    .describe = describe_game,
    .draw = draw_game,
    .choose = choose_game,
    .preview = preview_game,
    .open_menu = open_menu,
};
