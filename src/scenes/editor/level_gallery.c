#include "scenes/editor/level_gallery.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/formats/faults.h"
#include "scenes/editor/document/pack_edits.h"
#include "scenes/editor/editor.h"

static const BlastPack *pack_of(const App *app)
{
    return &editor_of(app)->document.pack;
}

static int count_levels(const App *app)
{
    return pack_of(app)->count;
}

static void describe_verdict(Verdict verdict, GalleryItem *item)
{
    if (verdict.result == BLAST_UNSOLVABLE)
        item->tone = TONE_BAD;
    if (verdict.rounds == 0)
        SET_TEXT(item->caption, "%s", _("Checking…"));
    else if (verdict.result == BLAST_UNSOLVABLE)
        SET_TEXT(item->caption, "%s", _("Impossible"));
    else if (verdict.result == BLAST_UNKNOWN)
        SET_TEXT(item->caption, "%s", _("Unproved"));
    else if (verdict.cannot_be_lost)
        SET_TEXT(item->caption, "%s", _("Cannot be lost"));
    else
        SET_TEXT(item->caption, verdict.is_estimate ? _("Difficulty ≈ %d") : _("Difficulty %d"),
                 verdict.difficulty);
}

static void describe_level(const App *app, int index, GalleryItem *item)
{
    const BlastLevel *level = &pack_of(app)->levels[index];
    int duplicate = level->fault ? -1 : document_find_duplicate(&editor_of(app)->document, index);
    Verdict verdict = pack_check_verdict(&editor_of(app)->pack_check, level);
    *item = (GalleryItem){.picture = blast_level_key(level),
                          .has_menu = true,
                          .tone = level->fault || duplicate >= 0 ? TONE_BAD : TONE_PLAIN};
    if (level->title)
        SET_TEXT(item->title, "%d. %s", index + 1, level->title);
    else
        SET_TEXT(item->title, _("Level %d"), index + 1);
    const char *chapter = blast_pack_chapter(pack_of(app), index + 1);
    if (chapter)
        SET_TEXT(item->section, "%s", chapter);

    if (level->fault == BLAST_ERROR_NO_BLOCK)
        SET_TEXT(item->caption, "%s", _("No blocks"));
    else if (level->fault == BLAST_ERROR_NO_BOMB)
        SET_TEXT(item->caption, "%s", _("No bombs"));
    else if (level->fault)
        SET_TEXT(item->caption, "%s", _("Damaged"));
    else if (duplicate >= 0 && verdict.result != BLAST_UNSOLVABLE)
        SET_TEXT(item->caption, _("Same as level %d"), duplicate + 1);
    else
        describe_verdict(verdict, item);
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

static void open_level_menu(App *app, int index)
{
    Editor *editor = editor_to_change(app);
    document_go_to(&editor->document, index);
    editor_update(app);
    editor->shows_level_menu = true;
}

static void move_level(App *app, int from, int to)
{
    Document *document = &editor_to_change(app)->document;
    document_go_to(document, from);
    pack_move_level(document, to);
}

const Gallery EDITOR_LEVEL_GALLERY = {N_("Levels"),      count_levels, describe_level,
                                      draw_level,        choose_level, .open_menu = open_level_menu,
                                      .move = move_level};
