#include "ui/daily/results.h"

#include <limits.h>

#include "base/date.h"
#include "base/platform.h"
#include "base/text/utf8.h"

typedef struct {
    char text[64];
} Key;

static Key key_of(const DailySeries *series, const char *what, int date)
{
    Key key;
    SET_TEXT(key.text, "%s-%s-%d", series->id, what, date);
    return key;
}

void daily_record(NumberStore *progress, const DailySeries *series, DailyFinish finish)
{
    DailyMark mark = finish.helped                 ? DAILY_HELPED
                     : finish.date == finish.today ? DAILY_SOLVED_ON_THE_DAY
                                                   : DAILY_SOLVED_LATE;
    number_store_put_result(progress, key_of(series, "mark", finish.date).text, mark);
    if (!finish.helped)
        number_store_put_result(progress, key_of(series, "score", finish.date).text, finish.score);
}

DailyResult daily_result(const NumberStore *progress, const DailySeries *series, int date)
{
    int64_t mark = number_store_get(progress, key_of(series, "mark", date).text, DAILY_UNSOLVED);
    int64_t score = number_store_get(progress, key_of(series, "score", date).text, 0);
    if (mark < DAILY_UNSOLVED || mark > DAILY_SOLVED_ON_THE_DAY || score < 0 || score > INT_MAX)
        return (DailyResult){DAILY_UNSOLVED};
    return (DailyResult){(DailyMark)mark, (int)score};
}

static int run_ending_on(const NumberStore *progress, const DailySeries *series, int date)
{
    int days = 0;
    for (; daily_result(progress, series, date).mark == DAILY_SOLVED_ON_THE_DAY; days++)
        date = date_days_before(date, 1);
    return days;
}

int daily_streak(const NumberStore *progress, const DailySeries *series, int today)
{
    int days = run_ending_on(progress, series, today);
    return days > 0 ? days : run_ending_on(progress, series, date_days_before(today, 1));
}

void daily_format_streak(int streak, char text[SHORT_TEXT])
{
    *text = '\0';
    if (streak > 0)
        utf8_format(text, SHORT_TEXT, P_("%d day in a row", "%d days in a row", streak), streak);
}

void daily_write_result(const App *app, const DailySeries *series, int date, Buffer *text)
{
    enum { WEEK = 7 };
    static const char *const SQUARES[] = {[DAILY_UNSOLVED] = "⬜",
                                          [DAILY_HELPED] = "🟨",
                                          [DAILY_SOLVED_LATE] = "🟦",
                                          [DAILY_SOLVED_ON_THE_DAY] = "🟩"};
    DailyResult result = daily_result(app->progress, series, date);
    buffer_printf(text, "%s · %s · %s\n", app->kind->name, _(series->name), date_text(date).text);
    char words[SHORT_TEXT];
    if (result.mark >= DAILY_SOLVED_LATE) {
        series->format_score(result.score, words);
        buffer_printf(text, _("Solved without help: %s"), words);
    } else {
        buffer_add_text(text,
                        result.mark == DAILY_HELPED ? _("Solved with help") : _("Not solved"));
    }
    buffer_add_char(text, '\n');
    for (int ago = WEEK - 1; ago >= 0; ago--) {
        DailyResult day = daily_result(app->progress, series, date_days_before(date, ago));
        buffer_add_text(text, SQUARES[day.mark]);
    }
    daily_format_streak(run_ending_on(app->progress, series, date), words);
    buffer_printf(text, "%s%s\n", *words ? " " : "", words);
}

void daily_share_result(App *app, const DailySeries *series, int date)
{
    Buffer text = {0};
    daily_write_result(app, series, date, &text);
    if (app_has_clipboard(app)) {
        app_copy_text(app, buffer_text(&text), _("Your result is copied. It gives nothing away."));
    } else {
        app_alert(app, _("Your result"), buffer_text(&text));
    }
    buffer_free(&text);
}
