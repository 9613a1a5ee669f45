/* The pack as a list: its thumbnails, and adding, removing and reordering levels. */
#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/formats/faults.h"
#include "scenes/editor/parts.h"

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
    const char *chapter = blast_pack_chapter(pack_of(app), index + 1);
    if (chapter)
        SET_TEXT(item->section, "%s", chapter);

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

/* Whether the level starts a chapter that has other levels. */
static bool has_chapter_heir(const BlastPack *pack, int index)
{
    const BlastLevel *level = &pack->levels[index];
    return *level->chapter && index + 1 < pack->count && !*level[1].chapter;
}

void editor_delete_level(App *app, const char *unused)
{
    const BlastLevel *level = editor_level(app);
    Step step = {.at = editor_of(app)->level, .span = 1};
    if (count_levels(app) == 1) {
        *blast_pack_add(&step.held) = level_blank(level->map.width, level->map.height);
    } else if (has_chapter_heir(pack_of(app), step.at)) {
        /* The chapter outlives its first level. */
        BlastLevel *heir = blast_pack_add(&step.held);
        *heir = level_copy(level + 1);
        SET_TEXT(heir->chapter, "%s", level->chapter);
        step.span = 2;
    }
    take_step(app, step, step.at);
    app_toast(app, _("Level %d was deleted. Undo brings it back."), step.at + 1);
}

static void hand_chapter_on(BlastLevel *from, BlastLevel *to)
{
    SET_TEXT(to->chapter, "%s", from->chapter);
    from->chapter[0] = '\0';
}

/* The move as an exchange in which every other level stays in its chapter. */
static Step move_among_chapters(const BlastPack *pack, int from, int to, bool has_heir)
{
    int first = min_int(from, to);
    Step step = {.at = first, .span = max_int(to, from + has_heir) - first + 1};
    BlastLevel *levels = allocate((size_t)step.span, sizeof *levels);
    for (int i = 0; i < step.span; i++)
        levels[i] = level_copy(&pack->levels[first + i]);
    step.held = (BlastPack){levels, step.span, (size_t)step.span};
    from -= first;
    to -= first;
    if (has_heir)
        hand_chapter_on(&levels[from], &levels[from + 1]);
    if (to < from)
        hand_chapter_on(&levels[to], &levels[from]);
    BlastLevel moved = levels[from];
    for (int way = to < from ? -1 : 1; from != to; from += way)
        levels[from] = levels[from + way];
    levels[to] = moved;
    return step;
}

void editor_move_level(App *app, int to)
{
    Step step = {true, editor_of(app)->level, clamp_int(to, 0, count_levels(app) - 1)};
    to = step.to;
    if (to == step.at)
        return;
    const BlastPack *pack = pack_of(app);
    bool has_heir = has_chapter_heir(pack, step.at);
    bool takes_lead = to < step.at && *pack->levels[to].chapter && !*pack->levels[step.at].chapter;
    if (has_heir || takes_lead)
        step = move_among_chapters(pack, step.at, to, has_heir);
    take_step(app, step, to);
}
