#include "scenes/pentamino/progress/result.h"

#include <limits.h>
#include <math.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/course.h"
#include "pentamino/catalogue/ladder.h"
#include "scenes/pentamino/play/clock.h"
#include "scenes/pentamino/progress/best_times.h"

void penta_result_follow(PentaResult *result, const PentaTimeline *timeline)
{
    if (result->known && result->revision == timeline->revision)
        return;
    const PentaGame *game = penta_timeline_game(timeline);
    *result = (PentaResult){.known = true, .revision = timeline->revision};
    if (penta_timeline_round(timeline)->helped)
        result->stake = PENTA_HELPED;
    else if (!game->select_mode && !penta_timeline_is_own_work(timeline))
        result->stake = PENTA_HEAD_START;
    if (penta_is_solved(game))
        result->day = penta_day_of(game);
}

static int whole_seconds(const PentaTimeline *timeline)
{
    return (int)fmin(penta_timeline_round(timeline)->seconds, INT_MAX);
}

void penta_result_record(const PentaResult *result, App *app, const PentaTimeline *timeline)
{
    if (result->stake == PENTA_COUNTS)
        penta_best_time_credit(app->progress, penta_timeline_game(timeline),
                               whole_seconds(timeline));
    if (result->day.date && result->stake != PENTA_HEAD_START)
        daily_record(app->progress, penta_series(result->day.series),
                     (DailyFinish){result->day.date, platform_today(),
                                   result->stake == PENTA_HELPED, whole_seconds(timeline)});
}

void penta_result_add_stat(const PentaResult *result, View *view)
{
    if (result->stake == PENTA_HELPED)
        view_add_stat(view, _("Help"), TONE_BAD, "%s", _("Used"));
    else if (result->stake == PENTA_HEAD_START)
        view_add_stat(view, _("Counted"), TONE_PLAIN, "%s", _("No"));
}

const char *penta_result_status(const PentaResult *result)
{
    static const char *const WORDS[] = {[PENTA_COUNTS] = N_("Solved"),
                                        [PENTA_HELPED] = N_("Solved with help"),
                                        [PENTA_HEAD_START] = N_("Solved, but not counted")};
    return _(WORDS[result->stake]);
}

const char *penta_result_reason(const PentaResult *result)
{
    if (result->stake == PENTA_HEAD_START)
        return _("It began with pieces on the field. Fill it from empty to earn the tick.");
    return result->stake == PENTA_HELPED ? _("Now try it on your own to earn the tick.") : "";
}

static void set_buttons(const PentaResult *result, const PentaGame *game, Card *banner)
{
    PentaEntry step;
    PentaChallenge rung;
    CardButton *button = banner->buttons;
    if (result->day.date && result->stake == PENTA_COUNTS) {
        *button++ = (CardButton){"share-result", _("Share My Result")};
        *button = (CardButton){"archive", _("Past Days")};
        return;
    }
    if (penta_course_recognise(game, &step) || penta_ladder_recognise(game, &rung))
        *button++ = (CardButton){"next-challenge", _("Next Challenge")};
    else
        *button++ = (CardButton){"new", _("New Figure")};
    *button = (CardButton){"restart", _("Play Again")};
}

static void add_praise(const PentaResult *result, const App *app, const PentaTimeline *timeline,
                       Buffer *body)
{
    char words[SHORT_TEXT];
    penta_format_time(whole_seconds(timeline), words);
    if (penta_timeline_round(timeline)->begun)
        buffer_printf(body, _("You filled the figure in %s."), words);
    else
        buffer_add_text(body, _("Every cell is covered."));
    if (result->day.date != platform_today())
        return;
    daily_format_streak(
        daily_streak(app->progress, penta_series(result->day.series), result->day.date), words);
    if (*words)
        buffer_printf(body, " %s.", words);
}

void penta_result_describe(const PentaResult *result, const App *app, const PentaTimeline *timeline,
                           bool in_full, Card *banner)
{
    bool counts = result->stake == PENTA_COUNTS;
    banner->tone = counts ? TONE_GOOD : TONE_PLAIN;
    SET_TEXT(banner->heading, "%s", counts ? _("Solved!") : penta_result_status(result));
    set_buttons(result, penta_timeline_game(timeline), banner);
    if (!in_full)
        return;
    Buffer body = {0};
    if (counts)
        add_praise(result, app, timeline, &body);
    else
        buffer_add_text(&body, penta_result_reason(result));
    SET_TEXT(banner->body, "%s", buffer_text(&body));
    buffer_free(&body);
}
