#include <string.h>

#include "base/platform.h"
#include "released/release.h"
#include "scenes/pentamino/pentamino_app.h"

static void observe_figure(Harness *harness, Buffer *seen)
{
    if (harness_act(harness, "copy", NULL))
        buffer_add_text(seen, buffer_text(&harness->clipboard));
}

static void observe_game(Harness *harness, Buffer *seen)
{
    const View *view = &harness->screen.view;
    buffer_printf(seen, "file \"%s\", pieces %s, time %s%s%s\n", view->subtitle,
                  harness_stat(harness, "Pieces"), harness_stat(harness, "Time"),
                  is_switched_on(harness, "select") ? ", Select mode" : "",
                  strstr(view->status, "with help") ? ", with help" : "");
    observe_figure(harness, seen);
}

static void the_game_resumes_with_its_undo_list(void **state)
{
    Harness harness;
    Buffer seen = {0};
    open_released(&harness, &PENTAMINO_APP, "pentamino");
    assert_string_equal(buffer_text(&harness.toasts), "");
    assert_string_equal(harness.screen.view.name, "Ёжик в тумане");
    assert_true(is_switched_on(&harness, "select"));
    observe_undo_list(&harness, observe_game, &seen);
    assert_as_released(&seen, "pentamino-undo-list");
    close_released(&harness);
}

/* A .pmn file holds what text does not: places on the field, parked pieces and their numbers. */
static void an_opened_file_is_still_saved_byte_for_byte(void **state)
{
    Harness harness;
    Buffer saved = {0};
    Buffer original = {0};
    open_released(&harness, &PENTAMINO_APP, "pentamino");
    while (strcmp(harness.screen.view.subtitle, "OTHER-NUMBERS.PMN") != 0)
        act(&harness, "undo", NULL);
    act(&harness, "save-as", harness_path(&harness, "again.pmn"));
    assert_int_equal(platform_read_file(harness_path(&harness, "again.pmn"), 1000, &saved), 0);
    assert_int_equal(
        platform_read_file(TEST_DATA "/samples/pentamino/OTHER-NUMBERS.PMN", 1000, &original), 0);
    assert_int_equal(saved.length, original.length);
    assert_memory_equal(saved.data, original.data, original.length);
    buffer_free(&saved);
    buffer_free(&original);
    close_released(&harness);
}

static void find_figure(Harness *harness, const char *words)
{
    act(harness, "new", NULL);
    act(harness, "search-figures", words);
}

static void choose(Harness *harness, int index)
{
    shell_choose(harness->app, index);
    harness_look(harness);
}

static void assert_best_time(Harness *harness, const char *id, const char *time)
{
    find_figure(harness, id);
    GalleryItem item = gallery_item(harness, harness->screen.gallery_selected);
    assert_int_equal(item.tone, TONE_GOOD);
    assert_non_null(strstr(item.caption, time));
    choose(harness, harness->screen.gallery_selected);
}

/* A "+" for each solution of the figure that is ticked as found, and a "-" for any other. */
static void assert_found(Harness *harness, const char *expected)
{
    Buffer ticks = {0};
    act(harness, "solutions", NULL);
    harness_finish_jobs(harness);
    for (int i = 0; i < harness->screen.gallery->count(harness->app); i++)
        buffer_add_char(&ticks, gallery_item(harness, i).tone == TONE_GOOD ? '+' : '-');
    assert_string_equal(buffer_text(&ticks), expected);
    buffer_free(&ticks);
    act(harness, "dismiss", NULL);
}

static void best_times_and_found_solutions_are_kept(void **state)
{
    Harness harness;
    open_released(&harness, &PENTAMINO_APP, "pentamino");
    assert_best_time(&harness, "ladder-1-3", "0:14");
    assert_found(&harness, "++++");
    assert_best_time(&harness, "3x20", "3:40");
    assert_found(&harness, "++++----");
    close_released(&harness);
}

static void kept_figures_open(void **state)
{
    Harness harness;
    Buffer seen = {0};
    open_released(&harness, &PENTAMINO_APP, "pentamino");
    for (int i = 0;; i++) {
        act(&harness, "new", NULL);
        act(&harness, "tab-own", NULL);
        if (i == harness.screen.gallery->count(harness.app))
            break;
        choose(&harness, i);
        /* The tab also offers an empty field. */
        if (is_switched_on(&harness, "keep"))
            observe_figure(&harness, &seen);
    }
    assert_as_released(&seen, "pentamino-kept-figures");
    close_released(&harness);
}

static void settings_are_kept(void **state)
{
    Harness harness;
    open_released(&harness, &PENTAMINO_APP, "pentamino");
    assert_true(is_switched_on(&harness, "dark"));
    assert_false(is_switched_on(&harness, "animations"));
    assert_false(is_switched_on(&harness, "sound"));
    assert_true(is_switched_on(&harness, "ways"));
    assert_true(is_switched_on(&harness, "all-solutions"));
    close_released(&harness);
}

static void links_open_their_figures(void **state)
{
    Harness harness;
    Buffer seen = {0};
    open_released(&harness, &PENTAMINO_APP, NULL);
    observe_links(&harness, "pentamino", observe_figure, &seen);
    assert_as_released(&seen, "pentamino-links");
    close_released(&harness);
}

static void dates_give_their_daily_figures(void **state)
{
    static const int DATES[] = {20270101, 20271231, 20280229};
    Harness harness;
    Buffer seen = {0};
    open_released(&harness, &PENTAMINO_APP, NULL);
    for (size_t i = 0; i < COUNT_OF(DATES); i++) {
        set_today(DATES[i]);
        act(&harness, "daily", NULL);
        observe_figure(&harness, &seen);
    }
    assert_as_released(&seen, "pentamino-daily");
    close_released(&harness);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_resumes_with_its_undo_list),
        cmocka_unit_test(an_opened_file_is_still_saved_byte_for_byte),
        cmocka_unit_test(best_times_and_found_solutions_are_kept),
        cmocka_unit_test(kept_figures_open),
        cmocka_unit_test(settings_are_kept),
        cmocka_unit_test(links_open_their_figures),
        cmocka_unit_test(dates_give_their_daily_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
