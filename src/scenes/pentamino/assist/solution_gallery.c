#include "scenes/pentamino/assist/solution_gallery.h"

#include <string.h>

#include "base/text/utf8.h"
#include "scenes/pentamino/picture/field_art.h"
#include "scenes/pentamino/picture/glyphs.h"
#include "scenes/pentamino/print/exports.h"
#include "scenes/pentamino/scene.h"
#include "ui/shell/job.h"

#define SETTING "all-solutions"

/* More than a screenful, so that the first reply can open the page. */
enum { BATCH_SIZE = 256 };

typedef struct {
    PentaGame figure;
    bool distinct;
} Request;

typedef struct {
    bool last;
    PentaObstacle obstacle; /* in the last */
    size_t count;
    PentaSolution items[BATCH_SIZE];
} Batch;

typedef struct {
    PlatformJob *job;
    Batch batch;
} Listing;

static bool gather(void *context, const PentaGame *solved)
{
    Listing *listing = context;
    Batch *batch = &listing->batch;
    batch->items[batch->count++] = penta_solution_of(solved);
    if (batch->count == BATCH_SIZE) {
        job_reply(listing->job, JOB_ANSWER, batch, sizeof *batch);
        batch->count = 0;
    }
    return true;
}

static void work(PlatformJob *job, const void *bytes, size_t size)
{
    const Request *request = bytes;
    Listing listing = {job};
    Control control = {.cancel = platform_job_cancel_flag(job)};
    listing.batch.obstacle =
        penta_list(&request->figure, request->distinct, gather, &listing, &control).obstacle;
    listing.batch.last = true;
    job_reply(job, JOB_ANSWER, &listing.batch, sizeof listing.batch);
}

static void receive(App *app, JobReply reply)
{
    const Batch *batch = reply.bytes;
    PentaBrowser *browser = &penta_scene(app)->browser;
    bool first = browser->list.count == 0;
    penta_solution_list_add(&browser->list, batch->items, batch->count);
    browser->complete = batch->last;
    if (browser->list.count == 0)
        penta_aid_explain_impossible(app, batch->obstacle);
    else if (browser->opening)
        app_show_gallery(app, &PENTA_SOLUTIONS, 0);
    else if (first && app_shows_gallery(app, &PENTA_SOLUTIONS))
        app_gallery_changed(app, 0);
    /* Not for each batch, since a window then loads its grid again, which may move it. */
    else if (batch->last && app_shows_gallery(app, &PENTA_SOLUTIONS))
        app_gallery_grew(app);
    browser->opening = false;
}

static const JobKind LIST_JOB = {work, receive};

static void forget(App *app)
{
    PentaBrowser *browser = &penta_scene(app)->browser;
    job_stop(app, &LIST_JOB);
    penta_solution_list_free(&browser->list);
    *browser = (PentaBrowser){0};
}

static void list_afresh(App *app)
{
    PentaSolutionList *list = &penta_scene(app)->browser.list;
    forget(app);
    *list = penta_solution_list_new(penta_game(app), penta_browser_shows_distinct(app));
    job_start(app, &LIST_JOB, &(Request){list->figure, list->distinct}, sizeof(Request));
}

void penta_browser_follow(App *app)
{
    PentaSolutionList wanted =
        penta_solution_list_new(penta_game(app), penta_browser_shows_distinct(app));
    const PentaSolutionList *list = &penta_scene(app)->browser.list;
    if (!penta_games_equal(&wanted.figure, &list->figure) || wanted.distinct != list->distinct)
        forget(app);
}

void penta_browser_open(App *app, const char *unused)
{
    PentaBrowser *browser = &penta_scene(app)->browser;
    penta_play_let_go(penta_play(app));
    penta_scene_changed(app);
    if (browser->list.count > 0) {
        app_show_gallery(app, &PENTA_SOLUTIONS, browser->chosen);
    } else {
        list_afresh(app);
        browser->opening = true;
    }
}

bool penta_browser_shows_all(const App *app)
{
    return number_store_get(app->settings, SETTING, 0) != 0;
}

bool penta_browser_shows_distinct(const App *app)
{
    return !penta_browser_shows_all(app);
}

void penta_browser_switch(App *app, const char *which)
{
    bool all = strcmp(which, "all") == 0;
    if (all == penta_browser_shows_all(app))
        return;
    number_store_put(app->settings, SETTING, all, MERGE_REPLACE);
    app_changed(app);
    if (app_shows_gallery(app, &PENTA_SOLUTIONS))
        list_afresh(app);
}

bool penta_browser_has_listed(const App *app)
{
    const PentaBrowser *browser = &penta_scene(app)->browser;
    return browser->complete && browser->list.count > 0;
}

void penta_browser_export(App *app, const char *path)
{
    const PentaSolutionList *list = &penta_scene(app)->browser.list;
    penta_export_solutions(app, path, list, (long long)list->count);
}

static int count(const App *app)
{
    return (int)penta_scene(app)->browser.list.count;
}

static PentaGame solution(const App *app, int index)
{
    return penta_solution_list_game(&penta_scene(app)->browser.list, (size_t)index);
}

static void describe(const App *app, int index, GalleryItem *item)
{
    PentaGame solved = solution(app, index);
    SET_TEXT(item->title, "%d", index + 1);
    if (penta_found_includes(app, &solved)) {
        SET_TEXT(item->caption, "%s", _("✓ Found by you"));
        item->tone = TONE_GOOD;
    }
}

static void draw(const App *app, int index, const Canvas *canvas, Rect area)
{
    PentaGame solved = solution(app, index);
    penta_draw_thumbnail(canvas, app->theme, &solved, rect_inset(area, 2));
}

static void preview(const App *app, int index, GlyphGrid *grid)
{
    PentaGame solved = solution(app, index);
    penta_preview_game(app->theme, &solved, grid);
}

static void choose(App *app, int index)
{
    PentaGame solved = solution(app, index);
    penta_scene(app)->browser.chosen = index;
    penta_play_take_solution(penta_play(app), &solved);
    penta_scene_changed(app);
}

static void describe_page(const App *app, View *view)
{
    static const char *const EXPORT[] = {"export-sheet", NULL};
    static const char *const SWITCH[] = {"distinct-solutions", "all-solutions", NULL};
    const PentaBrowser *browser = &penta_scene(app)->browser;
    int listed = count(app);
    int found = penta_found_count(app, penta_game(app));
    view->palette = SWITCH;
    view->header_end = EXPORT;
    Buffer text = {0};
    if (!browser->complete)
        buffer_printf(&text, _("Searching… %d so far"), listed);
    else if (browser->list.distinct)
        buffer_printf(&text, P_("%d distinct", "%d distinct", listed), listed);
    else
        buffer_printf(&text, P_("%d in all", "%d in all", listed), listed);
    if (found > 0) {
        buffer_add_text(&text, " · ");
        buffer_printf(&text, P_("%d found by you", "%d found by you", found), found);
    }
    SET_TEXT(view->subtitle, "%s", buffer_text(&text));
    buffer_free(&text);
}

const Gallery PENTA_SOLUTIONS = {N_("Solutions"), count,         describe,          draw,
                                 choose,          describe_page, .preview = preview};
