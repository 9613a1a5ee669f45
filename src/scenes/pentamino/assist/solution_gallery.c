#include "scenes/pentamino/assist/solution_gallery.h"

#include <math.h>

#include "base/text/utf8.h"
#include "scenes/pentamino/assist/solution_count.h"
#include "scenes/pentamino/picture/field_art.h"
#include "scenes/pentamino/picture/glyphs.h"
#include "scenes/pentamino/progress/solution_score.h"

#define SETTING "all-solutions"

/* More than a screenful, so that the first reply can open the page. */
enum { BATCH_SIZE = 256 };
/* With other pieces, there may be more than any machine could list. */
enum { MOST_LISTED = 10000 };
#define LONGEST_WAIT 0.5

typedef struct {
    PentaGame figure;
    bool distinct;
} Request;

/* A reply is this, followed by the places of `count` solutions. */
typedef struct {
    bool last;
    bool cut_short;         /* in the last */
    PentaObstacle obstacle; /* in the last */
    size_t count;
} Batch;

typedef struct {
    PlatformJob *job;
    PentaSolutionList unsent;
    bool is_classic;
    size_t found;
    double sent_at;
} Listing;

static void send(Listing *listing, Batch batch)
{
    PentaSolutionList *unsent = &listing->unsent;
    Buffer reply = {0};
    batch.count = unsent->count;
    buffer_add(&reply, &batch, sizeof batch);
    if (unsent->count > 0)
        buffer_add(&reply, unsent->places, unsent->count * unsent->width * sizeof *unsent->places);
    job_reply(listing->job, JOB_ANSWER, reply.data, reply.length);
    buffer_free(&reply);
    unsent->count = 0;
    listing->sent_at = platform_now();
}

/* Other pieces may have their solutions minutes apart. */
static void send_if_due(void *context, double unused)
{
    Listing *listing = context;
    size_t count = listing->unsent.count;
    if (count == BATCH_SIZE ||
        (count > 0 && !listing->is_classic && platform_now() > listing->sent_at + LONGEST_WAIT))
        send(listing, (Batch){0});
}

static bool gather(void *context, const PentaGame *solved)
{
    Listing *listing = context;
    if (!listing->is_classic && listing->found++ == MOST_LISTED)
        return false;
    PentaSolution solution = penta_solution_of(solved);
    penta_solution_list_add(&listing->unsent, &solution, 1);
    send_if_due(listing, 0);
    return true;
}

void penta_solutions_work(PlatformJob *job, const void *bytes, size_t size)
{
    const Request *request = bytes;
    const PentaGame *figure = &request->figure;
    Listing listing = {job, penta_solution_list_new(figure, request->distinct),
                       penta_is_classic(figure), .sent_at = -INFINITY};
    Control control = penta_job_control(job);
    control.progress = send_if_due;
    control.context = &listing;
    PentaCount count = penta_list(figure, request->distinct, gather, &listing, &control);
    send(&listing, (Batch){true, listing.found > MOST_LISTED, count.obstacle});
    penta_solution_list_free(&listing.unsent);
}

void penta_solutions_receive(PentaSolutionGallery *gallery, App *app, PentaHintSearch *hints,
                             JobReply reply)
{
    const Batch *batch = reply.bytes;
    bool first = gallery->list.count == 0;
    bool few = gallery->list.count < BATCH_SIZE;
    penta_solution_list_append(&gallery->list, (const uint16_t *)(batch + 1), batch->count);
    gallery->cut_short = batch->cut_short;
    gallery->complete = batch->last;
    if (gallery->list.count == 0)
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

static PentaSolutionList empty_list_for(const App *app, const PentaGame *game)
{
    return penta_solution_list_new(game, !penta_solutions_shows_all(app->settings));
}

static void forget(PentaSolutionGallery *gallery, App *app)
{
    job_stop(app, gallery->job);
    penta_solutions_free(gallery);
    penta_solutions_start(gallery, gallery->job, gallery->page);
}

static void list_afresh(PentaSolutionGallery *gallery, App *app, const PentaGame *game)
{
    forget(gallery, app);
    gallery->list = empty_list_for(app, game);
    Request request = {gallery->list.figure, gallery->list.distinct};
    job_start(app, gallery->job, &request, sizeof request);
}

void penta_solutions_follow(PentaSolutionGallery *gallery, App *app, const PentaGame *game)
{
    PentaSolutionList wanted = empty_list_for(app, game);
    const PentaSolutionList *list = &gallery->list;
    if (!penta_games_equal(&wanted.figure, &list->figure) || wanted.distinct != list->distinct)
        forget(gallery, app);
}

void penta_solutions_open(PentaSolutionGallery *gallery, App *app, PentaPlay *play)
{
    penta_play_let_go(play);
    /* Another window may have flipped the switch since the list was made. */
    penta_solutions_follow(gallery, app, penta_play_game(play));
    if (gallery->list.count > 0) {
        app_show_gallery(app, gallery->page, gallery->chosen);
    } else {
        list_afresh(gallery, app, penta_play_game(play));
        gallery->opening = true;
        gallery->asked_at = app->now;
        app_wake_at(app, app->now + LONGEST_WAIT);
    }
}

bool penta_solutions_are_slow(const PentaSolutionGallery *gallery, const App *app)
{
    return gallery->opening && !penta_is_classic(&gallery->list.figure) &&
           app->now >= gallery->asked_at + LONGEST_WAIT;
}

void penta_solutions_stop_opening(PentaSolutionGallery *gallery, App *app)
{
    if (gallery->opening)
        forget(gallery, app);
}

void penta_solutions_show_all(PentaSolutionGallery *gallery, App *app, const PentaGame *game,
                              bool all)
{
    if (all == penta_solutions_shows_all(app->settings))
        return;
    number_store_put(app->settings, SETTING, all, MERGE_REPLACE);
    app_changed(app);
    if (app_shows_gallery(app, gallery->page))
        list_afresh(gallery, app, game);
}

bool penta_solutions_are_listed(const PentaSolutionGallery *gallery)
{
    return gallery->complete && gallery->list.count > 0;
}

void penta_solutions_describe_page(const PentaSolutionGallery *gallery, const App *app,
                                   const PentaGame *game, View *view)
{
    static const char *const EXPORT[] = {"export-sheet", NULL};
    static const char *const SWITCH[] = {"distinct-solutions", "all-solutions", NULL};
    int listed = (int)gallery->list.count;
    int score = penta_score_count(app->progress, game);
    view->palette = SWITCH;
    view->header_end = EXPORT;
    Buffer text = {0};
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
    PentaGame solved = penta_solution_list_game(&gallery->list, (size_t)index);
    SET_TEXT(item->title, "%d", index + 1);
    if (penta_score_includes(app->progress, &solved)) {
        SET_TEXT(item->caption, "%s", _("✓ Found by you"));
        item->tone = TONE_GOOD;
    }
}

void penta_solutions_draw(const PentaSolutionGallery *gallery, const Theme *theme, int index,
                          const Canvas *canvas, Rect area)
{
    PentaGame solved = penta_solution_list_game(&gallery->list, (size_t)index);
    penta_draw_thumbnail(canvas, theme, &solved, rect_inset(area, 2));
}

void penta_solutions_preview(const PentaSolutionGallery *gallery, const Theme *theme, int index,
                             GlyphGrid *grid)
{
    PentaGame solved = penta_solution_list_game(&gallery->list, (size_t)index);
    penta_preview_game(theme, &solved, grid);
}

void penta_solutions_choose(PentaSolutionGallery *gallery, PentaPlay *play, int index)
{
    PentaGame solved = penta_solution_list_game(&gallery->list, (size_t)index);
    gallery->chosen = index;
    penta_play_show_solution(play, &solved);
}
