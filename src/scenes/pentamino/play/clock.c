#include "scenes/pentamino/play/clock.h"

#include <math.h>

#include "base/text/utf8.h"

/* A player who has walked away is not timed, and their window does not wake. */
#define IDLE_SECONDS 30.0
/* Wakes just after the shown second changes, never just before. */
#define TICK_SLACK 0.005

void penta_clock_notice_player(PentaClock *clock, double now)
{
    if (!clock->running)
        *clock = (PentaClock){.running = true, .read_at = now};
}

static bool should_run(const App *app, const PentaTimeline *timeline, bool solved)
{
    return penta_timeline_round(timeline)->begun && !solved &&
           !penta_timeline_game(timeline)->select_mode && app->focused &&
           app->now < app->last_input + IDLE_SECONDS;
}

void penta_clock_follow(PentaClock *clock, App *app, PentaTimeline *timeline, bool solved)
{
    if (!clock->running)
        return;
    double before = penta_timeline_round(timeline)->seconds;
    double until = fmin(app->now, app->last_input + IDLE_SECONDS);
    if (app->focused)
        penta_timeline_add_time(timeline, fmax(0, until - clock->read_at));
    double seconds = penta_timeline_round(timeline)->seconds;
    if (floor(seconds) > floor(before))
        app_clock_changed(app);
    *clock = (PentaClock){.running = should_run(app, timeline, solved), .read_at = app->now};
    if (clock->running)
        app_wake_at(app, app->now + floor(seconds) + 1 - seconds + TICK_SLACK);
}

void penta_format_time(int seconds, char text[SHORT_TEXT])
{
    if (seconds < 3600)
        utf8_format(text, SHORT_TEXT, "%d:%02d", seconds / 60, seconds % 60);
    else
        utf8_format(text, SHORT_TEXT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                    seconds % 60);
}
