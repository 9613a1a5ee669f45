#include <string.h>

#include "base/text/utf8.h"
#include "released/release.h"
#include "scenes/blast/blast_app.h"

enum { DAY_OF_PLAY = 20270131 };

static char element_at_cursor(const Harness *harness)
{
    static const char *const NAMES[] = {"Empty",
                                        "Red",
                                        "Blue",
                                        "Yellow",
                                        "Green",
                                        "Violet",
                                        "Bomb",
                                        "Bridge",
                                        "Detonator",
                                        "Fan Blowing Left",
                                        "Fan Blowing Right"};
    const char *spoken = harness->screen.view.spoken.cursor;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strncmp(spoken, NAMES[i], strlen(NAMES[i])) == 0)
            return ".12345*=!<>"[i];
    fail_msg("\"%s\" names no element", spoken);
    return '?';
}

/* False at the map's edge. */
static bool step(Harness *harness, const char *way)
{
    char before[LINE_TEXT];
    SET_TEXT(before, "%s", harness->screen.view.spoken.cursor);
    act(harness, way, NULL);
    return strcmp(before, harness->screen.view.spoken.cursor) != 0;
}

/* Reads the map as a screen reader's user would. A game that is over has no cursor. */
static void observe_game(Harness *harness, Buffer *seen)
{
    buffer_printf(seen, "bombs %s, blasts %s\n", harness_stat(harness, "Bombs"),
                  harness_stat(harness, "Blasts"));
    if (!harness_act(harness, "top", NULL))
        return;
    do {
        act(harness, "far-left", NULL);
        do
            buffer_add_char(seen, element_at_cursor(harness));
        while (step(harness, "right"));
        buffer_add_char(seen, '\n');
    } while (step(harness, "down"));
}

static void observe_puzzle(Harness *harness, Buffer *seen)
{
    buffer_printf(seen, "title \"%s\"\n", harness->screen.view.name);
    observe_game(harness, seen);
}

static void resume(Harness *harness)
{
    set_today(DAY_OF_PLAY);
    open_released(harness, &BLAST_APP, "blast");
    assert_string_equal(buffer_text(&harness->toasts), "");
    act(harness, "start", NULL);
}

static void choose_level(Harness *harness, int number)
{
    act(harness, "levels", NULL);
    assert_false(gallery_item(harness, number - 1).locked);
    shell_choose(harness->app, number - 1);
    harness_look(harness);
}

static void puzzles_resume_with_their_undo_lists(void **state)
{
    Harness harness;
    Buffer seen = {0};
    resume(&harness);
    assert_string_equal(harness_stat(&harness, "Date"), "2027-01-31");
    observe_undo_list(&harness, observe_game, &seen);

    assert_true(harness_act(&harness, "new-puzzle", NULL));
    act(&harness, "last-puzzle", NULL);
    assert_string_equal(harness_stat(&harness, "Difficulty"), "3");
    observe_undo_list(&harness, observe_game, &seen);

    act(&harness, "shared-level", NULL);
    assert_string_equal(harness.screen.view.name, "Ветер и мост");
    observe_undo_list(&harness, observe_game, &seen);
    assert_as_released(&seen, "blast-puzzles");
    close_released(&harness);
}

static void unfinished_levels_resume_with_their_undo_lists(void **state)
{
    static const int IN_CAMPAIGN[] = {4, 5, 61};
    Harness harness;
    Buffer seen = {0};
    resume(&harness);
    act(&harness, "fans", NULL);
    assert_non_null(strstr(harness.screen.view.subtitle, "Levels with Fans"));
    assert_string_equal(harness_stat(&harness, "Level"), "2");
    observe_undo_list(&harness, observe_game, &seen);

    act(&harness, "built-in", NULL);
    for (size_t i = 0; i < COUNT_OF(IN_CAMPAIGN); i++) {
        choose_level(&harness, IN_CAMPAIGN[i]);
        observe_undo_list(&harness, observe_game, &seen);
    }
    assert_as_released(&seen, "blast-levels");
    close_released(&harness);
}

static void moves_of_a_shown_solution_still_count_as_help(void **state)
{
    Harness harness;
    resume(&harness);
    act(&harness, "built-in", NULL);
    choose_level(&harness, 5);
    while (harness_act(&harness, "redo", NULL))
        continue;
    assert_non_null(strstr(harness.screen.view.card.heading, "with help"));
    close_released(&harness);
}

static void assert_caption(const Harness *harness, int number, const char *part)
{
    GalleryItem item = gallery_item(harness, number - 1);
    if (!strstr(item.caption, part))
        fail_msg("Level %d says \"%s\", not \"%s\"", number, item.caption, part);
}

static void results_shown_wins_and_visits_are_kept(void **state)
{
    Harness harness;
    resume(&harness);
    act(&harness, "levels", NULL);
    assert_caption(&harness, 1, "2 blasts");
    act(&harness, "dismiss", NULL);
    act(&harness, "built-in", NULL);
    act(&harness, "levels", NULL);
    assert_caption(&harness, 1, "3 blasts");
    assert_caption(&harness, 2, "with help");
    assert_caption(&harness, 3, "4 blasts");
    assert_false(gallery_item(&harness, 77 - 1).locked);
    assert_true(gallery_item(&harness, 78 - 1).locked);
    close_released(&harness);
}

static void settings_are_kept(void **state)
{
    Harness harness;
    open_released(&harness, &BLAST_APP, "blast-settings");
    assert_true(is_switched_on(&harness, "dark"));
    assert_true(is_switched_on(&harness, "classic"));
    assert_false(is_switched_on(&harness, "animations"));
    assert_false(is_switched_on(&harness, "sound"));
    assert_false(is_switched_on(&harness, "warn"));
    close_released(&harness);
}

static void links_open_their_levels(void **state)
{
    Harness harness;
    Buffer seen = {0};
    open_released(&harness, &BLAST_APP, NULL);
    observe_links(&harness, "blast", observe_puzzle, &seen);
    assert_as_released(&seen, "blast-links");
    close_released(&harness);
}

static void dates_give_their_daily_puzzles(void **state)
{
    static const int DATES[] = {20270101, 20270615, 20271231, 20280229};
    Harness harness;
    Buffer seen = {0};
    open_released(&harness, &BLAST_APP, NULL);
    for (size_t i = 0; i < COUNT_OF(DATES); i++) {
        set_today(DATES[i]);
        assert_true(harness_act(&harness, "daily-puzzle", NULL));
        harness_finish_jobs(&harness);
        buffer_printf(&seen, "-- %s\n", harness_stat(&harness, "Date"));
        observe_puzzle(&harness, &seen);
    }
    assert_as_released(&seen, "blast-daily");
    close_released(&harness);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_resume_with_their_undo_lists),
        cmocka_unit_test(unfinished_levels_resume_with_their_undo_lists),
        cmocka_unit_test(moves_of_a_shown_solution_still_count_as_help),
        cmocka_unit_test(results_shown_wins_and_visits_are_kept),
        cmocka_unit_test(settings_are_kept),
        cmocka_unit_test(links_open_their_levels),
        cmocka_unit_test(dates_give_their_daily_puzzles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
