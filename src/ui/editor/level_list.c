/* The pack as a list: its thumbnails, and adding, removing and reordering levels. */
#include "base/platform.h"
#include "base/utf8.h"
#include "blast/faults.h"
#include "ui/editor/parts.h"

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
    int twin = level->fault ? -1 : document_twin(&editor_of(app)->document, index);
    *item = (GalleryItem){.picture = blast_level_key(level),
                          .tone = level->fault || twin >= 0 ? TONE_BAD : TONE_PLAIN};
    if (level->title)
        SET_TEXT(item->title, "%d. %s", index + 1, level->title);
    else
        SET_TEXT(item->title, _("Level %d"), index + 1);

    if (level->fault == BLAST_ERROR_NO_BLOCK)
        SET_TEXT(item->caption, "%s", _("Error 7: no block"));
    else if (level->fault == BLAST_ERROR_NO_BOMB)
        SET_TEXT(item->caption, "%s", _("Error 8: no bomb"));
    else if (level->fault)
        SET_TEXT(item->caption, _("Error %d: damaged"), level->fault);
    else if (twin >= 0)
        SET_TEXT(item->caption, _("Same as level %d"), twin + 1);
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

const Gallery EDITOR_LEVELS = {N_("Levels"), count_levels, describe_level, draw_level,
                               editor_show_level};

static void take_step(App *app, Step step, int shown)
{
    document_do(&((Editor *)app->scene)->document, step);
    editor_show_level(app, shown);
}

void editor_insert_levels(App *app, BlastPack levels)
{
    if (count_levels(app) + levels.count > BLAST_MAX_LEVELS) {
        app_toast(app, _("A pack holds at most %d levels."), BLAST_MAX_LEVELS);
        blast_pack_free(&levels);
        return;
    }
    int at = editor_of(app)->level + 1;
    take_step(app, (Step){.at = at, .held = levels}, at);
}

void editor_add_level(App *app, const char *unused)
{
    const BlastMap *map = &editor_level(app)->map;
    BlastPack added = {0};
    *blast_pack_add(&added) = level_blank(map->width, map->height);
    editor_insert_levels(app, added);
}

void editor_duplicate_level(App *app, const char *unused)
{
    BlastPack added = {0};
    BlastLevel *copy = blast_pack_add(&added);
    *copy = level_copy(editor_level(app));
    copy->chapter[0] = '\0';
    editor_insert_levels(app, added);
}

void editor_delete_level(App *app, const char *unused)
{
    const BlastLevel *level = editor_level(app);
    Step step = {.at = editor_of(app)->level, .span = 1};
    if (count_levels(app) == 1) {
        *blast_pack_add(&step.held) = level_blank(level->map.width, level->map.height);
    } else if (*level->chapter && step.at + 1 < count_levels(app) && !*level[1].chapter) {
        /* The chapter outlives its first level. */
        BlastLevel *heir = blast_pack_add(&step.held);
        *heir = level_copy(level + 1);
        SET_TEXT(heir->chapter, "%s", level->chapter);
        step.span = 2;
    }
    take_step(app, step, step.at);
    app_toast(app, _("Level %d was deleted. Undo brings it back."), step.at + 1);
}

void editor_move_level(App *app, int to)
{
    Step step = {true, editor_of(app)->level, clamp_int(to, 0, count_levels(app) - 1)};
    if (step.to != step.at)
        take_step(app, step, step.to);
}
