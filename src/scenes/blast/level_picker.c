#include "scenes/blast/level_picker.h"

#include "base/names.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/board/map_picture.h"
#include "scenes/blast/levels/progress.h"
#include "scenes/blast/pictures/glyphs.h"
#include "scenes/blast/scene.h"

static const BlastPack *pack_of(const App *app)
{
    const BlastScene *scene = app->scene;
    return blast_open_pack_levels(&scene->open);
}

static int count_levels(const App *app)
{
    return pack_of(app)->count;
}

static void describe_level(const App *app, int index, GalleryItem *item)
{
    const BlastScene *scene = app->scene;
    const BlastLevel *level = &pack_of(app)->levels[index];
    int best = blast_best_result(app->progress, level);
    *item = (GalleryItem){.locked = !blast_level_is_open(app->progress, pack_of(app), index + 1)};
    if (level->title)
        SET_TEXT(item->title, "%d. %s", index + 1, name_translated(level->title));
    else
        SET_TEXT(item->title, _("Level %d"), index + 1);
    const char *chapter = blast_pack_chapter(pack_of(app), index + 1);
    if (chapter)
        SET_TEXT(item->section, "%s", name_translated(chapter));

    if (level->fault) {
        SET_TEXT(item->caption, _("Damaged: error %d"), level->fault);
        item->tone = TONE_BAD;
    } else if (blast_unfinished_is_under_way(&scene->games, level)) {
        SET_TEXT(item->caption, "%s", _("Under way"));
    } else if (best) {
        SET_TEXT(item->caption, P_("Passed in %d blast", "Passed in %d blasts", best), best);
        item->tone = TONE_GOOD;
    } else if (blast_level_is_passed(app->progress, level)) {
        SET_TEXT(item->caption, "%s", _("Passed with help"));
    } else if (item->locked) {
        SET_TEXT(item->caption, "%s", _("Locked"));
    } else {
        SET_TEXT(item->caption, "%s", _("Unlocked"));
    }
}

static void draw_sign(const Canvas *canvas, Point centre, Colour colour, const char *path)
{
    Canvas sign = canvas_moved(canvas, centre);
    canvas_circle(&sign, (Point){0, 0}, 12);
    canvas_fill(&sign, colour);
    canvas_path(&sign, path);
    canvas_stroke(&sign, 0xFFFFFFFF, 2.6);
}

static void draw_level(const App *app, int index, const Canvas *canvas, Rect area)
{
    const BlastLevel *level = &pack_of(app)->levels[index];
    if (level->fault) {
        draw_sign(canvas, rect_centre(area), 0xD93A2FFF, "M0 -6L0 1M0 6L0 6.1");
        return;
    }
    BlastGrid grid = blast_grid_fit(&level->map, rect_inset(area, 3), 32);
    blast_draw_map(app->theme, canvas, &grid, &level->map);
    const BlastScene *scene = app->scene;
    if (blast_unfinished_is_under_way(&scene->games, level))
        draw_sign(canvas, (Point){area.x + 13, area.y + 13}, 0xD9730DFF, "M-3 -5L-3 5M3 -5L3 5");
    if (blast_best_result(app->progress, level))
        draw_sign(canvas, (Point){area.x + area.width - 13, area.y + 13}, 0x1E9E5AFF,
                  "M-5 0L-1.5 4L5 -4");
}

static void describe_page(const App *app, View *view)
{
    const BlastScene *scene = app->scene;
    Buffer name = {0};
    blast_source_name(scene->open.source, &name);
    SET_TEXT(view->subtitle, "%s", buffer_text(&name));
    buffer_free(&name);
}

static void choose_level(App *app, int index)
{
    blast_scene_enter_level(app->scene, app, index + 1);
}

static void refuse_level(App *app, int index)
{
    if (pack_of(app)->levels[index].fault)
        app_toast(app, _("Level %d is damaged and cannot be played."), index + 1);
    else
        app_toast(app, _("Level %d is locked. Pass one of the three before it, or enter its code."),
                  index + 1);
}

static void preview_level(const App *app, int index, GlyphGrid *grid)
{
    const BlastLevel *level = &pack_of(app)->levels[index];
    if (!level->fault)
        blast_glyphs_draw_thumbnail(&level->map, app->theme, grid);
}

const Gallery BLAST_LEVEL_PICKER = {
    .title = N_("Levels"),
    .count = count_levels,
    .describe = describe_level,
    .draw = draw_level,
    .choose = choose_level,
    .describe_page = describe_page,
    .refuse = refuse_level,
    .preview = preview_level,
};
