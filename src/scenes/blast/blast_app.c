#include "scenes/blast/blast_app.h"

#include "base/platform.h"
#include "scenes/blast/actions.h"
#include "scenes/blast/classic/classic.h"
#include "scenes/blast/controls/framing.h"
#include "scenes/blast/describe.h"
#include "scenes/blast/help.h"
#include "scenes/blast/levels/pack_saving.h"
#include "scenes/blast/pictures/glyphs.h"
#include "scenes/blast/pictures/title.h"
#include "scenes/blast/pictures/window.h"
#include "scenes/blast/scene.h"

static bool start(App *app, const KeyValues *session)
{
    return blast_scene_start(app->scene, app, session);
}

static void save(const App *app, KeyValues *session)
{
    blast_scene_save(app->scene, session);
}

static void stop(App *app)
{
    blast_scene_free(app->scene);
}

static void update(App *app)
{
    blast_scene_update(app->scene, app);
}

static const BlastMap *map_of(const BlastScene *scene)
{
    return &blast_current_game(&scene->current)->map;
}

static BlastPictureContent content_of(const App *app)
{
    const BlastScene *scene = app->scene;
    const BlastHints *hints = &scene->hints;
    return (BlastPictureContent){
        .current = scene->screen == BLAST_SCREEN_MAP ? &scene->current : NULL,
        .hint = hints->here.has_hint ? &hints->here.hint : NULL,
        .nudge = hints->here.has_nudge ? &hints->here.nudge.cells : NULL,
        .shows_solution = blast_shown_solution_is_running(&hints->solution),
        .shows_cursor = blast_current_shows_cursor(&scene->current, app),
        .celebration = &scene->current.celebration,
    };
}

/* Whether the classic screen draws the view's card. The dialogs about puzzles and listed games stay
 * native. */
static bool has_classic_card(const App *app, const View *view)
{
    const BlastScene *scene = app->scene;
    return blast_classic_draws_cards(app) && view->card.kind != CARD_NONE &&
           scene->screen != BLAST_SCREEN_DIFFICULTY && scene->screen != BLAST_SCREEN_MAKING &&
           scene->screen != BLAST_SCREEN_LISTED_GAME;
}

static const BlastCardInput *classic_card_input(const App *app, const View *view)
{
    const BlastScene *scene = app->scene;
    return has_classic_card(app, view) ? &scene->card_input : NULL;
}

static BlastGrid grid_of(const App *app)
{
    const BlastMap *map = map_of(app->scene);
    return blast_classic_is_on(app) ? blast_classic_grid(map, app) : blast_window_grid(map, app);
}

/* One tap is enough to stop a solution that is being shown. */
static bool needs_two_taps(const App *app)
{
    const BlastScene *scene = app->scene;
    return grid_of(app).tile < SURE_FINGER_SIZE &&
           !blast_shown_solution_is_running(&scene->hints.solution);
}

/* After a loss the banner keeps to the top, since the blocks that are left lie at the bottom. */
static void describe(const App *app, View *view)
{
    const BlastScene *scene = app->scene;
    blast_describe(scene, app, view);
    if (scene->screen == BLAST_SCREEN_MAP) {
        BlastGrid grid = grid_of(app);
        view->cramped = grid.tile < FINGER_SIZE;
        view->framing = blast_framing(&scene->current, &scene->hints, &grid);
        if (app->touch && needs_two_taps(app) && !blast_hints_are_busy(&scene->hints))
            blast_taps_describe(&scene->taps, &scene->current, view);
    }
    if (blast_classic_is_on(app))
        blast_classic_describe(classic_card_input(app, view), view);
    if (scene->screen == BLAST_SCREEN_MENU || scene->screen == BLAST_SCREEN_END) {
        view->card.area = blast_title_menu_area(app->area);
    } else if (blast_scene_is(scene, BLAST_LOST)) {
        view->card.area = app->area;
        view->card.area.height *= 0.4;
    }
}

static void draw(const App *app, const Canvas *canvas)
{
    const BlastScene *scene = app->scene;
    BlastPictureContent content = content_of(app);
    if (blast_classic_is_on(app)) {
        View view = {0};
        blast_describe(scene, app, &view);
        blast_classic_draw(&content, classic_card_input(app, &view), &view, app, canvas);
    } else {
        blast_window_draw(&content, app, canvas);
    }
}

static void draw_glyphs(const App *app, GlyphGrid *grid)
{
    BlastPictureContent content = content_of(app);
    blast_glyphs_draw(&content, app, grid);
}

static bool is_click(PointerEvent event)
{
    return event.kind == POINTER_PRESS && event.button == BUTTON_LEFT;
}

/* `cell` is NULL off the map. */
static bool point_at_cell(BlastScene *scene, App *app, PointerEvent event, const Cell *cell)
{
    BlastCurrentLevel *current = &scene->current;
    Cell cursor = current->cursor;
    if (blast_taps_point(&scene->taps, current, event, cell, needs_two_taps(app)))
        blast_scene_select(scene, app, current->cursor);
    return event.by_finger || is_click(event) || !cell_equal(cursor, current->cursor);
}

static bool point_at_classic_card(BlastScene *scene, App *app, PointerEvent event)
{
    Cell pixel;
    if ((!is_click(event) && event.kind != POINTER_MOVE) ||
        !blast_classic_find_pixel(app, event.at, &pixel))
        return false;
    View view = {0};
    blast_describe(scene, app, &view);
    return has_classic_card(app, &view) &&
           blast_card_input_point(&scene->card_input, app, &view.card, pixel, is_click(event));
}

static bool pointer(App *app, PointerEvent event)
{
    BlastScene *scene = app->scene;
    if (!blast_scene_is(scene, BLAST_PLAYING))
        return blast_classic_is_on(app) && point_at_classic_card(scene, app, event);
    Cell cell;
    BlastGrid grid = grid_of(app);
    return point_at_cell(scene, app, event, blast_grid_find(&grid, event.at, &cell) ? &cell : NULL);
}

static bool glyph_pointer(App *app, const GlyphGrid *grid, PointerEvent event)
{
    BlastScene *scene = app->scene;
    Cell cell;
    return blast_scene_is(scene, BLAST_PLAYING) &&
           blast_glyphs_find_cell(map_of(scene), app, grid, event.at, &cell) &&
           point_at_cell(scene, app, event, &cell);
}

static bool key(App *app, const char *name)
{
    BlastScene *scene = app->scene;
    if (!blast_classic_is_on(app))
        return false;
    View view = {0};
    blast_describe(scene, app, &view);
    return has_classic_card(app, &view) &&
           blast_card_input_key(&scene->card_input, app, &view.card, name);
}

static bool write_puzzle(const App *app, Buffer *name, Buffer *text, Findings *findings)
{
    const BlastOpenPack *open = &((const BlastScene *)app->scene)->open;
    return blast_write_for_page(&open->pack, open->puzzle ? _("Puzzle") : open->source, name, text,
                                findings);
}

const AppKind BLAST_APP = {
    .id = "blast",
    .name = "Blast",
    .pitch = N_("Clear the blocks with few bombs"),
    .actions = BLAST_ACTIONS,
    .help = BLAST_HELP,
    .scene_size = sizeof(BlastScene),
    .start = start,
    .save = save,
    .stop = stop,
    .describe = describe,
    .draw = draw,
    .pointer = pointer,
    .key = key,
    .draw_glyphs = draw_glyphs,
    .glyph_pointer = glyph_pointer,
    .update = update,
    .list = &BLAST_OWN_PACK_LIST,
    .write_puzzle = write_puzzle,
};
