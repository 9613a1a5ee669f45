#include "scenes/pentamino/assist/solution_count.h"

#include "base/text/utf8.h"

#define SETTING "count-ways"
/* The last answer stays up for this long, so that a quick count does not flicker. */
#define PATIENCE_SECONDS 0.15

void penta_counter_start(PentaCounter *counter, const JobKind *job)
{
    *counter = (PentaCounter){.job = job};
}

Control penta_job_control(PlatformJob *job)
{
    enum { MEMORY_OF_A_PHONE = 96 << 20 };
    return (Control){.cancel = platform_job_cancel_flag(job), .memory = MEMORY_OF_A_PHONE};
}

void penta_count_work(PlatformJob *job, const void *game, size_t size)
{
    static const double SECONDS[] = {1, 8};
    Control control = penta_job_control(job);
    PentaCount best = {0};
    for (size_t i = 0; i < COUNT_OF(SECONDS) && !best.complete; i++) {
        control.seconds = penta_is_classic(game) ? 0 : SECONDS[i];
        PentaCount count = penta_count(game, &control);
        if (count.too_large)
            count = (PentaCount){INT64_MAX, .too_large = true};
        best = count.complete || count.total > best.total ? count : best;
        job_reply(job, JOB_ANSWER, &best, sizeof best);
        if (best.too_large || *control.cancel)
            break;
    }
}

void penta_counter_receive(PentaCounter *counter, JobReply reply)
{
    counter->count = *(const PentaCount *)reply.bytes;
    counter->answered = true;
    counter->fresh = true;
}

bool penta_counter_is_on(const NumberStore *settings)
{
    return number_store_get(settings, SETTING, 0) != 0;
}

void penta_counter_toggle(NumberStore *settings)
{
    number_store_put(settings, SETTING, !penta_counter_is_on(settings), MERGE_REPLACE);
}

void penta_counter_follow(PentaCounter *counter, App *app, const PentaGame *game)
{
    bool select_mode = game->select_mode;
    if (!select_mode && !penta_counter_is_on(app->settings)) {
        job_stop(app, counter->job);
        *counter = (PentaCounter){.job = counter->job};
        return;
    }
    PentaGame wanted = select_mode ? penta_bare(game) : *game;
    if (counter->shown && penta_games_equal(&counter->asked, &wanted))
        return;
    bool answered = counter->fresh || !counter->shown;
    bool same_mode = select_mode == counter->asked.select_mode;
    *counter = (PentaCounter){.job = counter->job,
                              .shown = true,
                              .asked = wanted,
                              .asked_at = answered ? app->now : counter->asked_at,
                              .answered = same_mode && counter->answered,
                              .count = same_mode ? counter->count : (PentaCount){0}};
    job_start(app, counter->job, &wanted, sizeof wanted);
}

static void add_count(Buffer *text, PentaCount count, bool select_mode)
{
    long long total = count.total;
    long long distinct = count.distinct;
    if (select_mode)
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

static void add_lower_bound(Buffer *text, long long total, bool still_looking)
{
    if (total > 0)
        buffer_printf(text, P_("At least %lld way.", "At least %lld ways.", total), total);
    else
        buffer_add_text(text, still_looking ? _("Still looking…")
                                            : _("No way was found in time, but there may be one."));
}

void penta_counter_describe(const PentaCounter *counter, const App *app, bool solved, View *view)
{
    bool select_mode = counter->asked.select_mode;
    if (!counter->shown)
        return;
    view->note_varies = true;
    /* The search could not start, or broke off. */
    if (!counter->fresh && !job_running(app, counter->job))
        return;
    Buffer text = {0};
    if (solved && !select_mode) {
        buffer_add_text(&text, _("The figure is filled."));
    } else if (!counter->answered ||
               (!counter->fresh && app->now > counter->asked_at + PATIENCE_SECONDS)) {
        buffer_add_text(&text, _("Counting…"));
    } else if (!counter->count.complete) {
        add_lower_bound(&text, counter->count.total, job_running(app, counter->job));
    } else if (counter->count.total > 0) {
        add_count(&text, counter->count, select_mode);
        view->note_tone = select_mode ? TONE_GOOD : TONE_PLAIN;
    } else {
        if (!select_mode)
            buffer_printf(&text, "%s ", _("No way to finish from here."));
        penta_obstacle_text_by_cross(counter->count.obstacle, &text);
        view->note_tone = select_mode ? TONE_PLAIN : TONE_BAD;
    }
    SET_TEXT(view->note, "%s", buffer_text(&text));
    buffer_free(&text);
}
