#include "scenes/pentamino/assist/solution_count.h"

#include "base/text/utf8.h"
#include "pentamino/hint.h"
#include "scenes/pentamino/scene.h"
#include "ui/shell/job.h"

#define SETTING "count-ways"
/* The last answer stays up for this long, so that a quick count does not flicker. */
#define PATIENCE_SECONDS 0.15

void penta_ways_count(PlatformJob *job, const void *game, size_t size)
{
    PentaCount count = penta_count(game, &(Control){.cancel = platform_job_cancel_flag(job)});
    job_reply(job, JOB_ANSWER, &count, sizeof count);
}

static void receive(App *app, JobReply reply)
{
    PentaWays *ways = &penta_scene(app)->ways;
    ways->count = *(const PentaCount *)reply.bytes;
    ways->count.complete = true;
    ways->fresh = true;
}

static const JobKind COUNT_JOB = {penta_ways_count, receive};

bool penta_ways_switched_on(const App *app)
{
    return number_store_get(app->settings, SETTING, 0) != 0;
}

void penta_ways_toggle(App *app, const char *unused)
{
    number_store_put(app->settings, SETTING, !penta_ways_switched_on(app), MERGE_REPLACE);
    penta_scene_changed(app);
}

void penta_ways_follow(App *app)
{
    PentaWays *ways = &penta_scene(app)->ways;
    bool drawing = penta_game(app)->select_mode;
    if (!drawing && !penta_ways_switched_on(app)) {
        job_stop(app, &COUNT_JOB);
        *ways = (PentaWays){0};
        return;
    }
    PentaGame game = penta_without(penta_game(app), drawing ? PENTA_ALL_SHAPES : 0);
    if (ways->shown && penta_games_equal(&ways->asked, &game))
        return;
    bool answered = ways->fresh || !ways->shown;
    *ways =
        (PentaWays){.shown = true,
                    .asked = game,
                    .asked_at = answered ? app->now : ways->asked_at,
                    .count = drawing == ways->asked.select_mode ? ways->count : (PentaCount){0}};
    job_start(app, &COUNT_JOB, &game, sizeof game);
}

static void add_count(Buffer *text, PentaCount count, bool drawing)
{
    long long total = count.total;
    long long distinct = count.distinct;
    if (drawing)
        buffer_printf(text,
                      P_("The figure can be filled in %lld way.",
                         "The figure can be filled in %lld ways.", total),
                      total);
    else
        buffer_printf(text,
                      P_("%lld way to finish from here.", "%lld ways to finish from here.", total),
                      total);
    if (distinct == total)
        return;
    buffer_add_char(text, ' ');
    buffer_printf(text, _("That is %lld without turned and mirrored copies."), distinct);
}

void penta_ways_describe(const App *app, View *view)
{
    const PentaScene *scene = penta_scene(app);
    const PentaWays *ways = &scene->ways;
    bool drawing = ways->asked.select_mode;
    if (!ways->shown)
        return;
    Buffer text = {0};
    if (scene->solved && !drawing) {
        buffer_add_text(&text, _("The figure is filled."));
    } else if (!ways->count.complete ||
               (!ways->fresh && app->now > ways->asked_at + PATIENCE_SECONDS)) {
        buffer_add_text(&text, _("Counting…"));
    } else if (ways->count.total > 0) {
        add_count(&text, ways->count, drawing);
        view->note_tone = drawing ? TONE_GOOD : TONE_PLAIN;
    } else {
        if (!drawing)
            buffer_printf(&text, "%s ", _("No way to finish from here."));
        penta_obstacle_text(ways->count.obstacle, (Cell){0, 0}, &text);
        view->note_tone = drawing ? TONE_PLAIN : TONE_BAD;
    }
    SET_TEXT(view->note, "%s", buffer_text(&text));
    buffer_free(&text);
}
