#include "scenes/blast/describe.h"

#include "base/names.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/formats/pack_file.h"
#include "scenes/blast/classic/classic.h"
#include "scenes/blast/controls/banners.h"
#include "scenes/blast/controls/cards.h"
#include "scenes/blast/controls/panel.h"

static const char *const BACK[] = {"menu", NULL};
static const char *const LEVELS[] = {"levels", NULL};
static const char *const DAYS[] = {"share-result", "daily-archive", NULL};
/* clang-format off */
static const char *const MENU[] = {
    "levels", "code", "new-puzzle", "daily-puzzle", "daily-archive", "unfinished", "",
    SUBMENU(N_("Level Packs")),
        BLAST_BUILT_IN_PACKS(BLAST_PACK_ACTION)
        "my-packs", "open", "save-as", "faults", "editor", "",
    SUBMENU(N_("Sharing")), "share", "paste", "shared-level", "save-page", "",
    SUBMENU(N_("When You Are Stuck")), "hint", "solve", "can-win", "warn", "",
    SUBMENU(N_("Settings and Backup")),
        "classic", "dark", "animations", "sound", "back-up", "restore", "",
    "help", "shortcuts", "about", "quit",
    NULL,
};
/* clang-format on */

static void describe_header(const BlastScene *scene, View *view)
{
    bool on_map = scene->screen == BLAST_SCREEN_MAP;
    Buffer name = {0};
    blast_open_pack_name(&scene->open, &name);
    const char *chapter =
        on_map ? blast_pack_chapter(&scene->open.pack, scene->current.number) : NULL;
    if (chapter)
        buffer_printf(&name, " · %s", name_translated(chapter));
    SET_TEXT(view->title, "%s", "Blast");
    SET_TEXT(view->subtitle, "%s", buffer_text(&name));
    buffer_free(&name);
    view->header_start = on_map ? BACK : NULL;
    view->header_end = on_map && blast_open_pack_date(&scene->open) ? DAYS : LEVELS;
    view->menu = MENU;
}

void blast_describe(const BlastScene *scene, const App *app, View *view)
{
    describe_header(scene, view);
    switch (scene->screen) {
    case BLAST_SCREEN_MENU:
        blast_describe_menu_card(scene->current.level != NULL, &view->card);
        if (scene->current.level && !blast_classic_is_on(app))
            blast_extend_menu_card(blast_scene_can_continue(scene, app), &view->card);
        break;
    case BLAST_SCREEN_CODE:
        blast_describe_code_card(scene->entry_error, &view->card);
        break;
    case BLAST_SCREEN_ABOUT:
        blast_describe_about_card(app->touch, &view->card);
        break;
    case BLAST_SCREEN_MAP:
        blast_describe_panel(&scene->current, &scene->open, &scene->hints, app, view);
        blast_describe_banner(&scene->current, &scene->open, &scene->hints, app, &view->card);
        break;
    case BLAST_SCREEN_DIFFICULTY:
        blast_describe_difficulty_card(&scene->puzzles, scene->entry_error, &view->card);
        break;
    case BLAST_SCREEN_MAKING:
        blast_describe_making_card(&view->card);
        break;
    case BLAST_SCREEN_LISTED_GAME:
        blast_describe_listed_game_card(&scene->game_list.items[scene->listed_game], &view->card);
        break;
    case BLAST_SCREEN_END:
        blast_describe_end_card(&scene->open, app->progress, &view->card);
        break;
    }
    if (*scene->entry_error)
        SET_TEXT(view->card.entry_text, "%s", scene->refused_text);
}
