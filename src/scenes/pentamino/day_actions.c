#include "scenes/pentamino/day_actions.h"

#include <string.h>

#include "base/platform.h"
#include "pentamino/catalogue/calendar.h"
#include "scenes/pentamino/picture/glyphs.h"
#include "scenes/pentamino/scene.h"
#include "ui/daily/archive.h"

static PentaDay day_at(const App *app, int index)
{
    return penta_archive_day(penta_scene(app)->archive, index);
}

static int count_days(const App *app)
{
    return DAILY_ARCHIVE_DAYS;
}

static void describe_page(const App *app, View *view)
{
    penta_archive_describe_page(penta_scene(app)->archive, app, view);
}

static void describe_day(const App *app, int index, GalleryItem *item)
{
    PentaDay day = day_at(app, index);
    daily_describe_day(app, penta_series(day.series), day.date, item);
}

static void draw_day(const App *app, int index, const Canvas *canvas, Rect area)
{
    PentaDay day = day_at(app, index);
    daily_draw_day(app, penta_series(day.series), day.date, canvas, area);
}

static void preview_day(const App *app, int index, GlyphGrid *grid)
{
    PentaGame game = penta_day_game(day_at(app, index));
    penta_preview_game(app->theme, &game, grid);
}

static void begin_day(App *app, PentaDay day)
{
    PentaGame game = penta_day_game(day);
    penta_play_begin_round(penta_play(app), &game, NULL);
}

static void choose_day(App *app, int index)
{
    begin_day(app, day_at(app, index));
}

static const Gallery ARCHIVE = {
    .title = N_("Past Days"),
    .count = count_days,
    .describe_page = describe_page,
    .describe = describe_day,
    .draw = draw_day,
    .preview = preview_day,
    .choose = choose_day,
};

static PentaSeries series_named(const App *app, const char *name)
{
    bool calendar =
        *name ? strcmp(name, "calendar") == 0 : penta_calendar_in(penta_game(app)).date != 0;
    return calendar ? PENTA_DAILY_CALENDAR : PENTA_DAILY_FIGURE;
}

void penta_on_today(App *app, const char *series)
{
    begin_day(app, (PentaDay){series_named(app, series), platform_today()});
}

void penta_open_archive(App *app, PentaSeries series)
{
    penta_scene(app)->archive = (PentaDay){series, platform_today()};
    penta_play_let_go(penta_play(app));
    if (app_shows_gallery(app, &ARCHIVE))
        app_gallery_changed(app, 0);
    else
        app_show_gallery(app, &ARCHIVE, 0);
}

void penta_on_archive(App *app, const char *series)
{
    penta_open_archive(app, series_named(app, series));
}

bool penta_archive_shows(const App *app, const char *series)
{
    return penta_scene(app)->archive.series == series_named(app, series);
}

static PentaDay day_to_share(const App *app)
{
    const PentaScene *scene = penta_scene(app);
    return app_shows_gallery(app, &ARCHIVE) ? scene->archive : scene->result.day;
}

void penta_on_share_result(App *app, const char *unused)
{
    PentaDay day = day_to_share(app);
    daily_share_result(app, penta_series(day.series), day.date);
}

bool penta_has_result(const App *app, const char *unused)
{
    PentaDay day = day_to_share(app);
    return day.date &&
           daily_result(app->progress, penta_series(day.series), day.date).mark != DAILY_UNSOLVED;
}
