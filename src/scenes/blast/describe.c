#include "scenes/blast/describe.h"

#include "base/names.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/controls/banners.h"
#include "scenes/blast/controls/cards.h"
#include "scenes/blast/controls/panel.h"

static const char *const BACK[] = {"menu", NULL};
static const char *const LEVELS[] = {"levels", NULL};
/* clang-format off */
static const char *const MENU[] = {
    "levels", "code", "new-puzzle", "daily-puzzle", "unfinished", "share", "paste", "",
    SUBMENU(N_("Level Packs")),
        "built-in", "fans", "my-packs", "shared-level", "open", "save-as", "faults", "editor", "",
    SUBMENU(N_("When You Are Stuck")), "hint", "solve", "warn", "",
    SUBMENU(N_("Appearance")), "classic", "dark", "animations", "sound", "",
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
    view->header_end = LEVELS;
    view->menu = MENU;
}

void blast_describe(const BlastScene *scene, const App *app, View *view)
{
    describe_header(scene, view);
    switch (scene->screen) {
    case BLAST_SCREEN_MENU:
        blast_describe_menu_card(scene->current.level != NULL, &view->card);
        break;
    case BLAST_SCREEN_CODE:
        blast_describe_code_card(scene->entry_error, &view->card);
        break;
    case BLAST_SCREEN_ABOUT:
        blast_describe_about_card(&view->card);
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
    case BLAST_SCREEN_END:
        blast_describe_end_card(&scene->open.pack, app->progress, &view->card);
        break;
    }
}
