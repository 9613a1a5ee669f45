#include "scenes/blast/pack_picker.h"

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/board/map_picture.h"
#include "scenes/blast/pictures/glyphs.h"
#include "scenes/blast/scene.h"

static const BlastOwnPacks *packs_of(const App *app)
{
    const BlastScene *scene = app->scene;
    return &scene->own_packs;
}

static int count_packs(const App *app)
{
    return packs_of(app)->count;
}

static void describe_pack(const App *app, int index, GalleryItem *item)
{
    const BlastOwnPack *pack = &packs_of(app)->items[index];
    Buffer name = {0};
    utf8_add_printable(&name, path_name(pack->path));
    *item = (GalleryItem){0};
    SET_TEXT(item->title, "%s", buffer_text(&name));
    buffer_free(&name);
    if (platform_file_time(pack->path) < 0) {
        SET_TEXT(item->caption, "%s", _("File not found"));
        item->tone = TONE_BAD;
    } else {
        SET_TEXT(item->caption, P_("%d level", "%d levels", pack->level_count), pack->level_count);
    }
}

static void draw_pack(const App *app, int index, const Canvas *canvas, Rect area)
{
    const BlastMap *map = &packs_of(app)->items[index].picture;
    BlastGrid grid = blast_grid_fit(map, rect_inset(area, 3), 32);
    blast_draw_map(app->theme, canvas, &grid, map);
}

static void preview_pack(const App *app, int index, GlyphGrid *grid)
{
    blast_glyphs_draw_thumbnail(&packs_of(app)->items[index].picture, app->theme, grid);
}

static void choose_pack(App *app, int index)
{
    blast_scene_open_pack(app->scene, app, packs_of(app)->items[index].path);
}

const Gallery BLAST_PACK_PICKER = {
    .title = N_("My Packs"),
    .count = count_packs,
    .describe = describe_pack,
    .draw = draw_pack,
    .choose = choose_pack,
    .preview = preview_pack,
};
