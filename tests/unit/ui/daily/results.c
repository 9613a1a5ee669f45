#include <string.h>

#include "base/text/utf8.h"
#include "ui/counter.h"
#include "ui/daily/archive.h"
#include "ui/harness.h"
#include "unit.h"

static void format_moves(int score, char text[SHORT_TEXT])
{
    utf8_format(text, SHORT_TEXT, "%d moves", score);
}

static const DailySeries RIDDLE = {"riddle", "Riddle", format_moves};
static const DailySeries OTHER = {"other", "Other", format_moves};

static void finish(Harness *game, DailyFinish how)
{
    daily_record(game->app->progress, &RIDDLE, how);
    app_changed(game->app);
}

/* Over a leap day: help, then a day made up for later, then three on the day. */
static void play_a_week(Harness *game)
{
    harness_open(game, &COUNTER_APP);
    finish(game, (DailyFinish){20280226, 20280226, .helped = true, .score = 1});
    finish(game, (DailyFinish){20280227, 20280301, .score = 8});
    finish(game, (DailyFinish){20280228, 20280228, .score = 9});
    finish(game, (DailyFinish){20280229, 20280229, .score = 7});
    finish(game, (DailyFinish){20280301, 20280301, .score = 5});
}

static void a_streak_lasts_until_a_whole_day_is_missed(void **unused)
{
    Harness game;
    play_a_week(&game);
    harness_restart(&game);
    assert_int_equal(daily_streak(game.app->progress, &RIDDLE, 20280301), 3);
    assert_int_equal(daily_streak(game.app->progress, &RIDDLE, 20280302), 3);
    assert_int_equal(daily_streak(game.app->progress, &RIDDLE, 20280303), 0);
    assert_int_equal(daily_streak(game.app->progress, &OTHER, 20280301), 0);
    harness_close(&game);
}

static void playing_a_day_again_can_only_improve_it(void **unused)
{
    Harness game;
    play_a_week(&game);
    finish(&game, (DailyFinish){20280229, 20280305, .helped = true, .score = 1});
    finish(&game, (DailyFinish){20280229, 20280305, .score = 6});
    finish(&game, (DailyFinish){20280229, 20280305, .score = 20});
    DailyResult result = daily_result(game.app->progress, &RIDDLE, 20280229);
    assert_int_equal(result.mark, DAILY_SOLVED_ON_THE_DAY);
    assert_int_equal(result.score, 6);
    harness_close(&game);
}

static void the_shared_result_has_the_score_and_the_week(void **unused)
{
    Harness game;
    play_a_week(&game);
    daily_share_result(game.app, &RIDDLE, 20280301);
    assert_string_equal(strstr(buffer_text(&game.clipboard), " · "),
                        " · Riddle · 2028-03-01\nSolved without help: 5 moves\n"
                        "⬜⬜🟨🟦🟩🟩🟩 3 days in a row\n");
    daily_share_result(game.app, &RIDDLE, 20280226);
    assert_string_equal(strchr(buffer_text(&game.clipboard), '\n'),
                        "\nSolved with help\n⬜⬜⬜⬜⬜⬜🟨\n");
    harness_close(&game);
}

static void the_archive_tells_the_days_apart(void **unused)
{
    static const char *const CAPTIONS[] = {"", "Solved with help", "8 moves · on another day",
                                           "9 moves"};
    Harness game;
    play_a_week(&game);
    for (int i = 0; i < 4; i++) {
        GalleryItem item = {0};
        daily_describe_day(game.app, &RIDDLE, 20280225 + i, &item);
        assert_string_equal(item.caption, CAPTIONS[i]);
    }
    View view = {0};
    daily_describe_archive(game.app, &RIDDLE, 20280302, &view);
    assert_string_equal(view.subtitle, "4 of 365 solved · 3 days in a row");
    harness_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_streak_lasts_until_a_whole_day_is_missed),
        cmocka_unit_test(playing_a_day_again_can_only_improve_it),
        cmocka_unit_test(the_shared_result_has_the_score_and_the_week),
        cmocka_unit_test(the_archive_tells_the_days_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
