#include "scenes/editor/level_gallery.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/formats/faults.h"
#include "scenes/editor/editor.h"

static const BlastPack *pack_of(const App *app)
{
    return &editor_of(app)->document.pack;
}

static int count_levels(const App *app)
{
    return pack_of(app)->count;
}

static void describe_level(const App *app, int index, GalleryItem *item)
{
    const BlastLevel *level = &pack_of(app)->levels[index];
    int duplicate = level->fault ? -1 : document_find_duplicate(&editor_of(app)->document, index);
    *item = (GalleryItem){.picture = blast_level_key(level),
                          .tone = level->fault || duplicate >= 0 ? TONE_BAD : TONE_PLAIN};
    if (level->title)
        SET_TEXT(item->title, "%d. %s", index + 1, level->title);
    else
        SET_TEXT(item->title, _("Level %d"), index + 1);
    const char *chapter = blast_pack_chapter(pack_of(app), index + 1);
    if (chapter)
        SET_TEXT(item->section, "%s", chapter);

    if (level->fault == BLAST_ERROR_NO_BLOCK)
        SET_TEXT(item->caption, "%s", _("Error 7: no block"));
    else if (level->fault == BLAST_ERROR_NO_BOMB)
        SET_TEXT(item->caption, "%s", _("Error 8: no bomb"));
    else if (level->fault)
        SET_TEXT(item->caption, _("Error %d: damaged"), level->fault);
    else if (duplicate >= 0)
        SET_TEXT(item->caption, _("Same as level %d"), duplicate + 1);
    else
        SET_TEXT(item->caption, P_("%d×%d, %d bomb", "%d×%d, %d bombs", level->bombs),
                 level->map.width, level->map.height, level->bombs);
}

static void draw_level(const App *app, int index, const Canvas *canvas, Rect area)
{
    const BlastMap *map = &pack_of(app)->levels[index].map;
    BlastGrid grid = blast_grid_fit(map, rect_inset(area, 1), 32);
    blast_draw_map(app->theme, canvas, &grid, map);
}

static void choose_level(App *app, int index)
{
    document_go_to(&editor_to_change(app)->document, index);
}

const Gallery EDITOR_LEVEL_GALLERY = {N_("Levels"), count_levels, describe_level, draw_level,
                                      choose_level};
