#include "scenes/pentamino/progress/days.h"

#include <string.h>

#include "base/date.h"
#include "base/platform.h"
#include "pentamino/catalogue/calendar.h"
#include "pentamino/catalogue/seeded.h"
#include "pentamino/keys.h"
#include "scenes/pentamino/play/clock.h"
#include "ui/daily/archive.h"

const DailySeries *penta_series(PentaSeries series)
{
    static const DailySeries SERIES[] = {
        [PENTA_DAILY_FIGURE] = {"daily", N_("Daily Figure"), penta_format_time},
        [PENTA_DAILY_CALENDAR] = {"calendar", N_("Calendar"), penta_format_time},
    };
    return &SERIES[series];
}

PentaGame penta_day_game(PentaDay day)
{
    return day.series == PENTA_DAILY_FIGURE ? penta_daily_figure(day.date)
                                            : penta_calendar_game(day.date);
}

PentaDay penta_day_of(const PentaGame *game)
{
    const char *space = strchr(game->name, ' ');
    PentaDay day = {penta_calendar_in(game).date ? PENTA_DAILY_CALENDAR : PENTA_DAILY_FIGURE};
    if (!space || !date_read(space + 1, &day.date))
        return (PentaDay){0};
    PentaGame original = penta_day_game(day);
    bool same = strcmp(original.name, game->name) == 0 &&
                penta_figure_key(&original) == penta_figure_key(game);
    return same ? day : (PentaDay){0};
}

PentaDay penta_archive_day(PentaDay newest, int index)
{
    return (PentaDay){newest.series, date_days_before(newest.date, index)};
}

void penta_archive_describe_page(PentaDay newest, const App *app, View *view)
{
    static const char *const PALETTE[] = {"past-figures", "past-calendars", "", "share-result",
                                          NULL};
    view->palette = PALETTE;
    daily_describe_archive(app, penta_series(newest.series), newest.date, view);
}
