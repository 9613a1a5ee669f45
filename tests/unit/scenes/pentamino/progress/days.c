#include <string.h>
#include <time.h>

#include "base/date.h"
#include "scenes/pentamino/table.h"

static int today;

/* Takes the place of the system's clock. */
time_t time(time_t *timer)
{
    time_t noon = mktime(&(struct tm){.tm_year = date_year(today) - 1900,
                                      .tm_mon = date_month(today) - 1,
                                      .tm_mday = date_day(today),
                                      .tm_hour = 12});
    if (timer)
        *timer = noon;
    return noon;
}

static void solve_on(Harness *table, int date, const char *action)
{
    today = date;
    harness_act(table, action, NULL);
    solve_by_hand(table, 5);
}

static void days_in_a_row_make_a_streak_and_a_result_to_share(void **state)
{
    Harness *table = *state;
    solve_on(table, 20280228, "calendar");
    solve_on(table, 20280229, "calendar");
    assert_non_null(strstr(table->screen.view.card.body, "in 0:05. 2 days in a row."));
    harness_keys(table, "Enter");
    assert_string_equal(buffer_text(&table->clipboard),
                        "Pentamino · Calendar · 2028-02-29\n"
                        "Solved without help: 0:05\n"
                        "⬜⬜⬜⬜⬜🟩🟩 2 days in a row\n");
    solve_on(table, 20280229, "daily");
    assert_non_null(strstr(table->screen.view.card.body, "1 day in a row."));
}

static void the_archive_opens_past_days_and_keeps_their_results(void **state)
{
    Harness *table = *state;
    solve_on(table, 20280301, "daily");
    harness_keys(table, "Shift+D");
    assert_string_equal(table->screen.view.subtitle, "1 of 365 solved · 1 day in a row");
    assert_string_equal(item_at(table, 0).title, "Today");
    harness_act(table, "past-calendars", NULL);
    assert_string_equal(table->screen.view.subtitle, "0 of 365 solved");
    assert_false(harness_act(table, "share-result", NULL));
    choose(table, 1);
    assert_string_equal(game_of(table)->name, "Calendar 2028-02-29");
    solve_by_hand(table, 9);

    harness_restart(table);
    harness_keys(table, "Ctrl+N");
    harness_act(table, "tab-daily", NULL);
    assert_string_equal(item_at(table, 1).caption, "1 day in a row");
    choose(table, 3);
    assert_string_equal(table->screen.view.subtitle, "1 of 365 solved");
    assert_string_equal(item_at(table, 1).caption, "0:09 · on another day");
}

static void help_and_a_borrowed_name_earn_no_streak(void **state)
{
    Harness *table = *state;
    today = 20280229;
    open_text(table, "name: Daily 2028-02-29\n#####\n");
    solve_by_hand(table, 1);
    harness_keys(table, "Shift+D");
    assert_string_equal(item_at(table, 0).caption, "");
    choose(table, 0);
    harness_keys(table, "Shift+H");
    harness_finish_jobs(table);
    harness_keys(table, "Shift+D");
    assert_string_equal(item_at(table, 0).caption, "Solved with help");
    assert_string_equal(table->screen.view.subtitle, "0 of 365 solved");
}

static void last_years_calendar_does_not_tick_this_years(void **state)
{
    Harness *table = *state;
    solve_on(table, 20270615, "calendar");
    today = 20280615;
    harness_keys(table, "Ctrl+N");
    harness_act(table, "tab-daily", NULL);
    assert_string_equal(item_at(table, 2).section, "Calendar 2028-06-15");
    assert_int_equal(item_at(table, 2).tone, TONE_PLAIN);
}

static int set_up(void **state)
{
    today = 20270101;
    return table_set_up(state);
}

#define DATED_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, table_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        DATED_TEST(days_in_a_row_make_a_streak_and_a_result_to_share),
        DATED_TEST(the_archive_opens_past_days_and_keeps_their_results),
        DATED_TEST(help_and_a_borrowed_name_earn_no_streak),
        DATED_TEST(last_years_calendar_does_not_tick_this_years),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
