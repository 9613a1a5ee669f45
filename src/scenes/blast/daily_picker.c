#include "scenes/blast/daily_picker.h"

#include "base/date.h"
#include "base/platform.h"
#include "scenes/blast/play/daily.h"
#include "scenes/blast/scene.h"
#include "ui/daily/archive.h"

static int date_at(int index)
{
    return date_days_before(platform_today(), index);
}

static int count_days(const App *app)
{
    return DAILY_ARCHIVE_DAYS;
}

static void describe_day(const App *app, int index, GalleryItem *item)
{
    *item = (GalleryItem){0};
    daily_describe_day(app, &BLAST_DAILY_SERIES, date_at(index), item);
}

static void draw_day(const App *app, int index, const Canvas *canvas, Rect area)
{
    daily_draw_day(app, &BLAST_DAILY_SERIES, date_at(index), canvas, area);
}

static void describe_page(const App *app, View *view)
{
    daily_describe_archive(app, &BLAST_DAILY_SERIES, platform_today(), view);
}

static void choose_day(App *app, int index)
{
    blast_scene_enter_daily_puzzle(app->scene, app, date_at(index));
}

const Gallery BLAST_DAILY_PICKER = {
    .title = N_("Past Daily Puzzles"),
    .count = count_days,
    .describe = describe_day,
    .draw = draw_day,
    .choose = choose_day,
    .describe_page = describe_page,
};
