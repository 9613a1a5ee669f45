#include "scenes/blast/play/daily.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/levels/progress.h"

static void format_blasts(int blasts, char text[SHORT_TEXT])
{
    utf8_format(text, SHORT_TEXT, P_("%d blast", "%d blasts", blasts), blasts);
}

const DailySeries BLAST_DAILY_SERIES = {"daily", N_("Daily Puzzle"), format_blasts};

/* It goes by the level's results, so a day that the first release saw won counts once opened. */
void blast_daily_record(App *app, const BlastLevel *level, int date)
{
    int best = blast_best_result(app->progress, level);
    if (blast_level_is_passed(app->progress, level))
        daily_record(app->progress, &BLAST_DAILY_SERIES,
                     (DailyFinish){date, platform_today(), .helped = !best, .score = best});
}
