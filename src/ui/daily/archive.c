#include "ui/daily/archive.h"

#include "base/date.h"
#include "base/platform.h"
#include "base/text/utf8.h"

void daily_describe_day(const App *app, const DailySeries *series, int date, GalleryItem *item)
{
    SET_TEXT(item->title, "%s", date == platform_today() ? _("Today") : date_text(date).text);
    DailyResult result = daily_result(app->progress, series, date);
    if (result.mark == DAILY_HELPED) {
        SET_TEXT(item->caption, "%s", _("Solved with help"));
    } else if (result.mark != DAILY_UNSOLVED) {
        char score[SHORT_TEXT];
        series->format_score(result.score, score);
        SET_TEXT(item->caption, result.mark == DAILY_SOLVED_LATE ? _("%s · on another day") : "%s",
                 score);
        item->tone = TONE_GOOD;
    }
}

void daily_draw_day(const App *app, const DailySeries *series, int date, const Canvas *canvas,
                    Rect area)
{
    enum { SIDE = 100, BAND = 30, CORNER = 10 };
    const Theme *theme = app->theme;
    bool solved = daily_result(app->progress, series, date).mark >= DAILY_SOLVED_LATE;
    Colour colour = solved ? theme->good : theme->accent;
    Rect square = rect_fit_grid(rect_inset(area, area.height * 0.08), 1, 1, area.height);
    Canvas leaf = canvas_moved(canvas, (Point){square.x, square.y});
    leaf = canvas_scaled(&leaf, square.width / SIDE, square.height / SIDE);

    canvas_fill_rect(&leaf, (Rect){0, 0, SIDE, SIDE}, CORNER, colour);
    canvas_fill_rect(&leaf, (Rect){3, BAND, SIDE - 6, SIDE - BAND - 3}, CORNER - 3,
                     solved ? colour_mix(theme->surface, colour, 0.2) : theme->surface);
    canvas_text(&leaf, date_month_name(date_month(date)), (Point){SIDE / 2.0, BAND / 2.0},
                (TextStyle){19, theme->background, ALIGN_CENTRE, .bold = true});
    char day[SHORT_TEXT];
    SET_TEXT(day, "%d", date_day(date));
    canvas_text(&leaf, day, (Point){SIDE / 2.0, (SIDE + BAND - 3) / 2.0},
                (TextStyle){44, theme->text, ALIGN_CENTRE, .bold = true});
}

void daily_describe_archive(const App *app, const DailySeries *series, int today, View *view)
{
    int solved = 0;
    for (int ago = 0; ago < DAILY_ARCHIVE_DAYS; ago++)
        solved += daily_result(app->progress, series, date_days_before(today, ago)).mark >=
                  DAILY_SOLVED_LATE;
    char count[SHORT_TEXT];
    char streak[SHORT_TEXT];
    SET_TEXT(count, _("%d of %d solved"), solved, DAILY_ARCHIVE_DAYS);
    daily_format_streak(daily_streak(app->progress, series, today), streak);
    SET_TEXT(view->subtitle, "%s%s%s", count, *streak ? " · " : "", streak);
}
