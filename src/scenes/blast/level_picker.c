#include "scenes/blast/level_picker.h"

#include "base/names.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/formats/pack_file.h"
#include "scenes/blast/board/map_picture.h"
#include "scenes/blast/levels/progress.h"
#include "scenes/blast/pictures/glyphs.h"
#include "scenes/blast/play/stars.h"
#include "scenes/blast/scene.h"

enum { STAR_PITCH = 20 };

static const char *const PACKS[] = {BLAST_BUILT_IN_PACKS(BLAST_PACK_ACTION) NULL};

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
    int borrowing = blast_borrowed_result(app->progress, level);
    int known = best ? blast_best_known(app->progress, level) : 0;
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
    } else if (known && known < best) {
        SET_TEXT(item->caption, P_("%d blast; %d will do", "%d blasts; %d will do", best), best,
                 known);
    } else if (best) {
        SET_TEXT(item->caption, P_("Passed in %d blast", "Passed in %d blasts", best), best);
        item->tone = TONE_GOOD;
    } else if (borrowing) {
        SET_TEXT(item->caption, P_("%d blast, with help", "%d blasts, with help", borrowing),
                 borrowing);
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

static void draw_stars(const Theme *theme, const Canvas *canvas, Point centre, BlastStars earned)
{
    static const char STAR[] =
        "M0 -8L2.4 -2.9L8 -2.2L3.9 1.7L4.9 7.2L0 4.5L-4.9 7.2L-3.9 1.7L-8 -2.2L-2.4 -2.9Z";
    for (int i = 0; i < BLAST_MOST_STARS; i++) {
        Canvas star = canvas_moved(canvas, (Point){centre.x + (i - 1) * STAR_PITCH, centre.y});
        bool is_earned = i < (int)earned;
        if (is_earned) {
            canvas_path(&star, STAR);
            canvas_fill(&star, 0xFFC21AFF);
        }
        canvas_path(&star, STAR);
        canvas_stroke(&star, is_earned ? 0xB87400FF : colour_faded(theme->dim_text, 0.6), 1.2);
    }
}

static void draw_level(const App *app, int index, const Canvas *canvas, Rect area)
{
    const BlastLevel *level = &pack_of(app)->levels[index];
    if (level->fault) {
        draw_sign(canvas, rect_centre(area), 0xD93A2FFF, "M0 -6L0 1M0 6L0 6.1");
        return;
    }
    area.height -= STAR_PITCH;
    draw_stars(app->theme, canvas,
               (Point){rect_centre(area).x, area.y + area.height + STAR_PITCH / 2.0},
               blast_stars(app->progress, level));
    BlastGrid grid = blast_grid_fit(&level->map, rect_inset(area, 3), 32);
    blast_draw_map(app->theme, canvas, &grid, &level->map);
    const BlastScene *scene = app->scene;
    if (blast_unfinished_is_under_way(&scene->games, level))
        draw_sign(canvas, (Point){area.x + 13, area.y + 13}, 0xD9730DFF, "M-3 -5L-3 5M3 -5L3 5");
}

static bool describe_chapter(const App *app, int index, GalleryHeading *heading)
{
    const BlastPack *pack = pack_of(app);
    const BlastLevel *first = &pack->levels[index];
    if (!*first->chapter)
        return false;
    int count = 1;
    while (index + count < pack->count && !*first[count].chapter)
        count++;
    Buffer totals = {0};
    blast_describe_totals(blast_totals(app->progress, first, count), &totals);
    SET_TEXT(heading->title, "%s", name_translated(first->chapter));
    SET_TEXT(heading->totals, "%s", buffer_text(&totals));
    buffer_free(&totals);
    return true;
}

static void describe_page(const App *app, View *view)
{
    const BlastScene *scene = app->scene;
    Buffer name = {0};
    const BlastPack *pack = pack_of(app);
    blast_open_pack_source_name(&scene->open, &name);
    if (*pack->credits.author && !blast_source_is_built_in(scene->open.source))
        buffer_printf(&name, " · %s", pack->credits.author);
    buffer_add_text(&name, " · ");
    blast_describe_totals(blast_totals(app->progress, pack->levels, pack->count), &name);
    view->palette = PACKS;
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
    .heading = describe_chapter,
};
