#include "scenes/blast/gallery_actions.h"

#include "base/platform.h"
#include "scenes/blast/daily_picker.h"
#include "scenes/blast/game_picker.h"
#include "scenes/blast/level_picker.h"
#include "scenes/blast/pack_picker.h"
#include "scenes/blast/scene.h"

static BlastScene *scene_of(const App *app)
{
    return app->scene;
}

/* A solution must not play on out of sight. */
static void show_gallery(App *app, const Gallery *gallery, int selected)
{
    BlastHints *hints = &scene_of(app)->hints;
    if (blast_hints_are_busy(hints))
        blast_hints_stop(hints, app);
    app_show_gallery(app, gallery, selected);
}

void blast_on_show_levels(App *app, const char *unused)
{
    blast_unfinished_refresh(&scene_of(app)->games, app);
    show_gallery(app, &BLAST_LEVEL_PICKER, blast_scene_place(app->scene, app) - 1);
}

void blast_on_show_unfinished(App *app, const char *unused)
{
    BlastScene *scene = app->scene;
    if (scene->screen == BLAST_SCREEN_LISTED_GAME)
        blast_scene_show(scene, scene->behind_dialog);
    blast_unfinished_refresh(&scene->games, app);
    blast_game_list_read(&scene->game_list, scene->games.store);
    if (scene->game_list.count > 0)
        show_gallery(app, &BLAST_GAME_PICKER, 0);
    else
        app_toast(app, "%s", _("Games that you leave half done are listed here."));
}

void blast_on_resume_game(App *app, const char *unused)
{
    BlastScene *scene = app->scene;
    blast_scene_resume_game(scene, app, &scene->game_list.items[scene->listed_game]);
}

void blast_on_keep_game(App *app, const char *unused)
{
    blast_scene_show(app->scene, scene_of(app)->behind_dialog);
    show_gallery(app, &BLAST_GAME_PICKER, scene_of(app)->listed_game);
}

void blast_on_discard_game(App *app, const char *unused)
{
    BlastScene *scene = app->scene;
    blast_scene_discard_game(scene, app, &scene->game_list.items[scene->listed_game]);
    blast_game_list_read(&scene->game_list, scene->games.store);
    app_toast(app, "%s", _("The game was discarded."));
    if (scene->game_list.count > 0)
        show_gallery(app, &BLAST_GAME_PICKER,
                     min_int(scene->listed_game, (int)scene->game_list.count - 1));
}

void blast_on_show_past_days(App *app, const char *unused)
{
    show_gallery(app, &BLAST_DAILY_PICKER, 0);
}

/* In the level picker, the packs are its tabs. */
void blast_on_open_built_in(App *app, const char *source)
{
    bool is_picking = app_shows_gallery(app, &BLAST_LEVEL_PICKER);
    if (blast_open_pack_is(&scene_of(app)->open, source))
        blast_scene_show(app->scene, BLAST_SCREEN_MAP);
    else
        blast_scene_open_pack(app->scene, app, source);
    if (is_picking)
        blast_on_show_levels(app, "");
}

void blast_on_show_own_packs(App *app, const char *unused)
{
    BlastOwnPacks *packs = &scene_of(app)->own_packs;
    blast_own_packs_read(packs, app);
    if (packs->count > 0)
        show_gallery(app, &BLAST_PACK_PICKER, 0);
    else
        app_toast(app, "%s", _("Files of levels are listed here once you have opened them."));
}
