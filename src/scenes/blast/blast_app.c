/* Lays the scene out in pixels: what is drawn where, and what the pointer is over. */
#include "scenes/blast/blast_app.h"

#include <math.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/board/effects.h"
#include "scenes/blast/glyphs.h"
#include "scenes/blast/levels/session.h"
#include "scenes/blast/parts.h"
#include "scenes/blast/scene.h"
#include "scenes/blast/title.h"

static BlastGrid map_grid(const App *app)
{
    double shorter = fmin(app->area.width, app->area.height);
    double side = fmax(4, app->area.width * 0.015);
    double top = fmax(16, shorter * 0.04);
    Rect room = {side, top, app->area.width - 2 * side, app->area.height - 2 * top};
    return blast_grid_fit(&blast_scene_game(app->scene)->map, room, fmax(64, shorter / 6));
}

static void draw_selection(const App *app, const Canvas *canvas, const BlastGrid *grid)
{
    const BlastScene *scene = app->scene;
    /* Until things come to rest, the group is not yet where it will be. */
    bool at_rest = !scene->moving || app->now - scene->moved_at >= scene->motion.settled;
    /* Fading for each move of a solution would make the whole map flash. */
    if (at_rest && scene->aid.hinting && !scene->aid.showing)
        blast_fade_others(app->theme, canvas, grid, &blast_scene_game(scene)->map, scene->aid.hint);
    if (at_rest && scene->aid.hinting)
        blast_draw_hint(canvas, grid, &blast_scene_game(scene)->map, scene->aid.hint);
    if (at_rest)
        blast_draw_removal(app->theme, canvas, grid, &blast_scene_game(scene)->map, scene->cursor);
    blast_draw_cursor(canvas, grid, scene->cursor);
    int size = blast_scene_group_size(scene);
    if (at_rest && size > 0) {
        char text[8];
        SET_TEXT(text, "%d", size);
        blast_draw_badge(canvas, grid, scene->cursor, text, app->text_scale);
    }
}

static void draw_play(const App *app, const Canvas *canvas)
{
    const BlastScene *scene = app->scene;
    BlastGrid grid = map_grid(app);
    if (scene->moving) {
        blast_draw_field(app->theme, canvas, &grid);
        blast_draw_animation(canvas, &grid, &scene->motion, app->now - scene->moved_at);
    } else {
        blast_draw_map(app->theme, canvas, &grid, &blast_scene_game(scene)->map);
    }
    if (blast_scene_is(scene, BLAST_PLAYING))
        draw_selection(app, canvas, &grid);
}

static void draw(const App *app, const Canvas *canvas)
{
    const BlastScene *scene = app->scene;
    if (blast_classic_is_on(app)) {
        blast_classic_draw(app, canvas);
        return;
    }
    if (scene->screen == BLAST_SCREEN_MAP)
        draw_play(app, canvas);
    else
        blast_draw_title(app->theme, canvas, app->area);
    if (scene->cheering)
        blast_draw_confetti(canvas, app->area, (app->now - scene->cheered_at) / BLAST_CHEER_TIME);
}

/* After a loss the banner keeps to the top, since the blocks that are left lie at the bottom. */
static void describe(const App *app, View *view)
{
    const BlastScene *scene = app->scene;
    blast_describe(app, view);
    if (blast_classic_is_on(app)) {
        blast_classic_describe(app, view);
        return;
    }
    view->cramped = scene->screen == BLAST_SCREEN_MAP && map_grid(app).tile < FINGER_SIZE;
    if (scene->screen == BLAST_SCREEN_MENU || scene->screen == BLAST_SCREEN_END) {
        view->card.area = blast_title_menu_area(app->area);
    } else if (blast_scene_is(scene, BLAST_LOST)) {
        view->card.area = app->area;
        view->card.area.height *= 0.4;
    }
}

bool blast_point_at(App *app, PointerEvent event, Cell cell)
{
    const BlastScene *scene = app->scene;
    bool clicks = event.kind == POINTER_PRESS && event.button == BUTTON_LEFT;
    if (!clicks && (event.kind != POINTER_MOVE || cell_equal(cell, scene->cursor)))
        return false;
    blast_move_cursor(app, cell);
    if (clicks)
        blast_select(app);
    return true;
}

static bool pointer(App *app, PointerEvent event)
{
    if (blast_classic_is_on(app))
        return blast_classic_pointer(app, event);
    if (!blast_scene_is(app->scene, BLAST_PLAYING))
        return false;
    BlastGrid grid = map_grid(app);
    Cell cell;
    return blast_grid_find(&grid, event.at, &cell) && blast_point_at(app, event, cell);
}

const AppKind BLAST_APP = {
    .id = "blast",
    .name = "Blast",
    .pitch = N_("Clear the blocks with few bombs"),
    .actions = BLAST_ACTIONS,
    .help = BLAST_HELP,
    .scene_size = sizeof(BlastScene),
    .start = blast_session_start,
    .save = blast_session_save,
    .stop = blast_session_stop,
    .describe = describe,
    .draw = draw,
    .pointer = pointer,
    .key = blast_classic_key,
    .draw_glyphs = blast_draw_glyphs,
    .glyph_pointer = blast_glyph_pointer,
    .update = blast_update,
};
