#include "scenes/pentamino/assist/solution_gallery.h"

#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"
#include "scenes/pentamino/picture/field_art.h"
#include "scenes/pentamino/picture/glyphs.h"
#include "scenes/pentamino/picture/solid_glyphs.h"
#include "scenes/pentamino/picture/tiling_art.h"
#include "scenes/pentamino/progress/solution_score.h"

#define SETTING "all-solutions"
#define PATIENCE_SECONDS 0.5

static bool is_filtered(const PentaSolutionGallery *gallery)
{
    return gallery->asked.filter.border || gallery->asked.filter.no_crossroads;
}

static void explain_solid(App *app, PentaObstacle obstacle)
{
    Buffer reason = {0};
    penta_obstacle_text(obstacle, (Cell){0, 0}, &reason);
    app_alert(app, _("This solid cannot be filled"), buffer_text(&reason));
    buffer_free(&reason);
}

void penta_solutions_receive(PentaSolutionGallery *gallery, App *app, PentaHintSearch *hints,
                             JobReply reply)
{
    const PentaSolutionBatch *batch = reply.bytes;
    bool first = gallery->list.count == 0;
    bool few = gallery->list.count < PENTA_SOLUTION_BATCH;
    penta_solution_list_append(&gallery->list, (const uint16_t *)(batch + 1), batch->count);
    gallery->cut_short = batch->cut_short;
    gallery->complete = batch->last;
    bool impossible = gallery->list.count == 0 && !is_filtered(gallery);
    if (impossible && gallery->asked.is_solid)
        explain_solid(app, batch->obstacle);
    else if (impossible)
        penta_hint_search_explain_impossible(hints, app, batch->obstacle);
    else if (gallery->opening)
        app_show_gallery(app, gallery->page, 0);
    else if (first && app_shows_gallery(app, gallery->page))
        app_gallery_changed(app, 0);
    /* Not for each batch, since a window then loads its grid again, which may move it. */
    else if ((batch->last || few) && app_shows_gallery(app, gallery->page))
        app_gallery_grew(app);
    gallery->opening = false;
}

void penta_solutions_start(PentaSolutionGallery *gallery, const JobKind *job, const Gallery *page)
{
    *gallery = (PentaSolutionGallery){.job = job, .page = page};
}

void penta_solutions_free(PentaSolutionGallery *gallery)
{
    penta_solution_list_free(&gallery->list);
}

bool penta_solutions_shows_all(const NumberStore *settings)
{
    return number_store_get(settings, SETTING, 0) != 0;
}

static void forget(PentaSolutionGallery *gallery, App *app)
{
    job_stop(app, gallery->job);
    penta_solutions_free(gallery);
    penta_solutions_start(gallery, gallery->job, gallery->page);
}

static void list_afresh(PentaSolutionGallery *gallery, App *app)
{
    penta_solution_list_free(&gallery->list);
    gallery->asked.distinct = !penta_solutions_shows_all(app->settings);
    gallery->list = penta_solution_request_list(&gallery->asked);
    gallery->complete = false;
    gallery->chosen = 0;
    job_start(app, gallery->job, &gallery->asked, sizeof gallery->asked);
    if (app_shows_gallery(app, gallery->page))
        app_gallery_changed(app, 0);
}

static void open_afresh(PentaSolutionGallery *gallery, App *app)
{
    list_afresh(gallery, app);
    gallery->opening = true;
    gallery->asked_at = app->now;
    app_wake_at(app, app->now + PATIENCE_SECONDS);
}

static PentaGame figure_of(const PentaGame *game)
{
    return penta_solution_list_new(game, false).figure;
}

void penta_solutions_follow(PentaSolutionGallery *gallery, App *app, const PentaGame *game)
{
    PentaGame wanted = figure_of(game);
    if (!gallery->asked.is_solid &&
        (!penta_games_equal(&wanted, &gallery->list.figure) ||
         gallery->list.distinct == penta_solutions_shows_all(app->settings)))
        forget(gallery, app);
}

void penta_solutions_rest(PentaSolutionGallery *gallery, App *app)
{
    bool endless = job_running(app, gallery->job) && !gallery->complete &&
                   !penta_solution_request_is_quick(&gallery->asked);
    if (!gallery->opening && !app_shows_gallery(app, gallery->page) &&
        (endless || gallery->asked.is_solid))
        forget(gallery, app);
}

void penta_solutions_open(PentaSolutionGallery *gallery, App *app, PentaPlay *play)
{
    penta_play_let_go(play);
    /* Another window may have flipped the switch since the list was made. */
    penta_solutions_follow(gallery, app, penta_play_game(play));
    if (gallery->list.count > 0 && !gallery->asked.is_solid) {
        app_show_gallery(app, gallery->page, gallery->chosen);
    } else {
        forget(gallery, app);
        gallery->asked.figure = figure_of(penta_play_game(play));
        open_afresh(gallery, app);
    }
}

bool penta_solutions_open_solid(PentaSolutionGallery *gallery, App *app, const PentaFigure *figure)
{
    if (!figure_is_solid(&figure->problem.figure))
        return false;
    forget(gallery, app);
    gallery->asked.figure = figure->game;
    gallery->asked.is_solid = true;
    gallery->asked.solid = figure->problem;
    open_afresh(gallery, app);
    return true;
}

bool penta_solutions_are_slow(const PentaSolutionGallery *gallery, const App *app)
{
    return gallery->opening && !penta_solution_request_is_quick(&gallery->asked) &&
           app->now >= gallery->asked_at + PATIENCE_SECONDS;
}

void penta_solutions_stop_opening(PentaSolutionGallery *gallery, App *app)
{
    if (gallery->opening)
        forget(gallery, app);
}

void penta_solutions_show_all(PentaSolutionGallery *gallery, App *app, bool all)
{
    if (all == penta_solutions_shows_all(app->settings))
        return;
    number_store_put(app->settings, SETTING, all, MERGE_REPLACE);
    app_changed(app);
    if (app_shows_gallery(app, gallery->page))
        list_afresh(gallery, app);
}

void penta_solutions_filter(PentaSolutionGallery *gallery, App *app, SolutionFilter filter)
{
    gallery->asked.filter = filter;
    list_afresh(gallery, app);
}

bool penta_solutions_are_listed(const PentaSolutionGallery *gallery)
{
    return gallery->complete && gallery->list.count > 0;
}

void penta_solutions_describe_page(const PentaSolutionGallery *gallery, const App *app, View *view)
{
    static const char *const EXPORT[] = {"export-sheet", NULL};
    static const char *const SWITCH[] = {
        "distinct-solutions", "all-solutions", "", "on-border", "", "no-crossroads", NULL};
    int listed = (int)gallery->list.count;
    bool is_solid = gallery->asked.is_solid;
    int score = is_solid ? 0 : penta_score_count(app->progress, &gallery->list.figure);
    view->palette = SWITCH;
    view->header_end = EXPORT;
    Buffer text = {0};
    if (is_solid)
        SET_TEXT(view->title, "%s",
                 penta_shown_name_or(&gallery->list.figure, _("Solutions")).text);
    if (!gallery->complete)
        buffer_printf(&text, _("Searching… %d so far"), listed);
    else if (gallery->cut_short)
        buffer_printf(&text, _("The first %d"), listed);
    else if (gallery->list.distinct)
        buffer_printf(&text, P_("%d distinct", "%d distinct", listed), listed);
    else
        buffer_printf(&text, P_("%d in all", "%d in all", listed), listed);
    if (score > 0) {
        buffer_add_text(&text, " · ");
        buffer_printf(&text, P_("%d found by you", "%d found by you", score), score);
    }
    SET_TEXT(view->subtitle, "%s", buffer_text(&text));
    buffer_free(&text);
}

void penta_solutions_describe(const PentaSolutionGallery *gallery, const App *app, int index,
                              GalleryItem *item)
{
    SET_TEXT(item->title, "%d", index + 1);
    if (gallery->asked.is_solid)
        return;
    PentaGame solved = penta_solution_list_game(&gallery->list, (size_t)index);
    if (penta_score_includes(app->progress, &solved)) {
        SET_TEXT(item->caption, "%s", _("✓ Found by you"));
        item->tone = TONE_GOOD;
    }
}

void penta_solutions_draw(const PentaSolutionGallery *gallery, const Theme *theme, int index,
                          const Canvas *canvas, Rect area)
{
    if (gallery->asked.is_solid) {
        Placements solution = penta_solution_list_solid(&gallery->list, (size_t)index);
        penta_draw_tiling_thumbnail(canvas, theme, &gallery->asked.solid, &solution,
                                    rect_inset(area, 2));
    } else {
        PentaGame solved = penta_solution_list_game(&gallery->list, (size_t)index);
        penta_draw_thumbnail(canvas, theme, &solved, rect_inset(area, 2));
    }
}

void penta_solutions_preview(const PentaSolutionGallery *gallery, const Theme *theme, int index,
                             GlyphGrid *grid)
{
    if (gallery->asked.is_solid) {
        Placements solution = penta_solution_list_solid(&gallery->list, (size_t)index);
        penta_preview_solid(theme, &gallery->asked.solid, &solution, grid);
    } else {
        PentaGame solved = penta_solution_list_game(&gallery->list, (size_t)index);
        penta_preview_game(theme, &solved, grid);
    }
}

void penta_solutions_choose(PentaSolutionGallery *gallery, PentaPlay *play, int index)
{
    gallery->chosen = index;
    if (gallery->asked.is_solid)
        return;
    PentaGame solved = penta_solution_list_game(&gallery->list, (size_t)index);
    penta_play_show_solution(play, &solved);
}

void penta_solutions_step(PentaSolutionGallery *gallery, int by)
{
    gallery->chosen = clamp_int(gallery->chosen + by, 0, (int)gallery->list.count - 1);
}
