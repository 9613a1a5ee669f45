#include <string.h>

#include "pentamino/catalogue/course.h"
#include "pentamino/catalogue/library_size.h"
#include "scenes/pentamino/progress/best_times.h"
#include "scenes/pentamino/table.h"

enum { REDRAWN = 6 };

static void search(Harness *table, const char *text)
{
    harness_keys(table, "Ctrl+N");
    assert_true(harness_act(table, table->screen.view.search_action, text));
}

static void a_beginner_is_led_through_the_course(void **state)
{
    Harness *table = *state;
    assert_string_equal(table->screen.view.name, "Course 1: Shoe");
    assert_non_null(strstr(table->screen.view.note, "just as they lie"));
    solve_by_hand(table, 7);
    harness_keys(table, "Enter");
    assert_string_equal(table->screen.view.name, "Course 2: Chair");
    assert_non_null(strstr(table->screen.view.note, "To turn a piece"));
    harness_keys(table, "K");
    assert_non_null(strstr(table->screen.view.note, "flip it"));

    harness_restart(table);
    harness_keys(table, "Ctrl+N");
    assert_string_equal(table->screen.view.subtitle, "1 of 65 solved");
    assert_int_equal(table->screen.gallery_selected, 1);
    assert_string_equal(item_at(table, 0).caption, "Best 0:07");
    assert_string_equal(item_at(table, 4).title, "5. Key");
    assert_string_equal(item_at(table, 4).section, "3 pieces");
}

static void next_challenge_passes_over_what_the_ladder_gives_away(void **state)
{
    Harness *table = *state;
    harness_act(table, "open", "@ladder-1-3");
    solve_by_hand(table, 7);
    harness_keys(table, "Enter");
    assert_string_equal(game_of(table)->name, "Ladder 1-5");

    harness_restart(table);
    harness_keys(table, "Ctrl+N");
    assert_string_equal(table->screen.view.subtitle, "1 of 505 solved");
    assert_string_equal(item_at(table, 0).caption, "Best 0:07");
    assert_string_equal(item_at(table, 1).title, "Ladder 1-4");
}

static void the_ladder_follows_the_course(void **state)
{
    Harness *table = *state;
    for (PentaEntry step = {0}; penta_course_next(&step);) {
        PentaGame game = penta_course_game(&step);
        if (penta_course_number(&step) != 9)
            penta_best_time_credit(table->app->progress, &game, 1);
    }
    harness_act(table, "open", "@course-20");
    harness_keys(table, "K");
    assert_non_null(strstr(game_of(table)->name, "Course 9:"));
    solve_by_hand(table, 1);
    harness_keys(table, "Enter");
    assert_string_equal(game_of(table)->name, "Ladder 1-3");
}

static void a_redrawn_figure_keeps_its_tile_only_for_a_player_who_solved_it(void **state)
{
    Harness *table = *state;
    search(table, "bear");
    assert_int_equal(count_items(table), 1);
    choose(table, 0);
    PentaGame redrawn = *game_of(table);
    harness_act(table, "open", "@bear");
    assert_false(penta_games_equal(&redrawn, game_of(table)));
    solve_by_hand(table, 3);
    search(table, "bear");
    assert_int_equal(count_items(table), 2);
    assert_string_equal(item_at(table, 0).section, "Earlier drawing");
    assert_int_equal(item_at(table, 0).tone, TONE_GOOD);
    assert_int_equal(item_at(table, 1).tone, TONE_PLAIN);
}

static void the_classics_have_a_tab_and_say_what_they_are(void **state)
{
    Harness *table = *state;
    harness_keys(table, "Ctrl+N");
    harness_act(table, "tab-classics", NULL);
    int index = 0;
    for (PentaClassic classic = {0}; penta_classic_next(&classic); index++)
        assert_string_equal(item_at(table, index).title, classic.name);
    assert_int_equal(count_items(table), index);
    harness_act(table, "search-figures", "classic-y-5x10");
    assert_string_equal(item_at(table, 0).section, "10 pieces");
    choose(table, 0);
    assert_non_null(strstr(table->screen.view.note, "copies of the Y pentomino"));
    harness_keys(table, "Shift+S Plus Escape");
    assert_string_equal(table->screen.view.note, "");
}

static void a_solid_is_browsed_from_its_tile(void **state)
{
    Harness *table = *state;
    search(table, "soma");
    assert_string_equal(item_at(table, 0).section, "Solid");
    choose(table, 0);
    harness_finish_jobs(table);
    assert_string_equal(table->screen.view.subtitle, "240 distinct");
    choose(table, 0);
    assert_non_null(strstr(table->screen.view.note, "Piet Hein"));
}

static void only_a_faster_finish_changes_the_best_time(void **state)
{
    Harness *table = *state;
    harness_act(table, "open", "@ladder-1-3");
    const int SECONDS[] = {9, 4, 12};
    for (size_t i = 0; i < COUNT_OF(SECONDS); i++) {
        solve_by_hand(table, SECONDS[i]);
        harness_keys(table, "Ctrl+R");
    }
    search(table, "ladder-1-3");
    assert_string_equal(item_at(table, 0).caption, "Best 0:04");
}

static void neither_a_hint_nor_an_opened_position_sets_a_time(void **state)
{
    Harness *table = *state;
    harness_act(table, "open", "@ladder-1-3");
    harness_keys(table, "H");
    harness_finish_jobs(table);
    assert_true(harness_act(table, "save-as", harness_path(table, "begun.txt")));
    solve_by_hand(table, 1);
    assert_true(harness_act(table, "open", harness_path(table, "begun.txt")));
    solve_by_hand(table, 1);
    harness_keys(table, "Ctrl+N");
    assert_string_equal(table->screen.view.subtitle, "0 of 505 solved");
}

static void saving_a_challenge_as_pmn_says_that_its_pieces_are_lost(void **state)
{
    Harness *table = *state;
    harness_act(table, "open", "@ladder-2-4");
    harness_act(table, "save-as", harness_path(table, "step.pmn"));
    assert_non_null(strstr(table->screen.view.card.body, "list of pieces"));
}

static void the_library_starts_with_an_empty_field_and_the_seeded_figures(void **state)
{
    Harness *table = *state;
    harness_keys(table, "Ctrl+N");
    harness_act(table, "tab-library", NULL);
    assert_int_equal(count_items(table), 3 + count_library_figures() - REDRAWN);
    GalleryItem daily = item_at(table, 1);
    choose(table, 0);
    assert_field(table, "");
    assert_true(game_of(table)->select_mode);
    harness_keys(table, "D");
    assert_string_equal(game_of(table)->name, daily.section);
    harness_keys(table, "Shift+G");
    PentaGame first = *game_of(table);
    harness_keys(table, "Shift+G");
    assert_string_not_equal(game_of(table)->name, first.name);
}

static void a_category_or_a_search_narrows_the_gallery(void **state)
{
    Harness *table = *state;
    harness_keys(table, "Ctrl+N");
    unsigned revision = table->screen.gallery_revision;
    harness_act(table, "tab-animals", NULL);
    assert_int_not_equal(table->screen.gallery_revision, revision);
    assert_string_equal(item_at(table, 0).section, "Animals");
    assert_string_equal(item_at(table, count_items(table) - 1).section, "Animals");
    harness_act(table, "search-figures", "no such thing");
    assert_int_equal(count_items(table), 0);
    harness_act(table, "search-figures", " 3×20  RECT");
    assert_int_equal(count_items(table), 1);
    choose(table, 0);
    assert_int_equal(penta_bounds(game_of(table), false).width, 20);
}

static void a_figure_comes_first_when_its_name_is_typed(void **state)
{
    Harness *table = *state;
    harness_keys(table, "Ctrl+N");
    for (PentaEntry entry = {0}; penta_library_next(&entry);) {
        PentaGame game = penta_library_game(&entry);
        harness_act(table, "search-figures", game.name);
        assert_string_equal(item_at(table, 0).title, game.name);
    }
    harness_act(table, "search-figures", "letter l ");
    assert_string_equal(item_at(table, 0).title, "Letter L");
    assert_string_equal(item_at(table, 1).title, "Letterbox");
}

static void a_kept_figure_lasts_until_it_is_removed(void **state)
{
    Harness *table = *state;
    open_text(table, "name: Кот <&>\n#####\nIIIII\n");
    harness_keys(table, "Ctrl+K");
    harness_restart(table);
    search(table, "кот");
    assert_string_equal(item_at(table, 0).title, "Кот <&>");
    choose(table, 0);
    assert_field(table, "#####\n#####\n");
    harness_keys(table, "Ctrl+K");
    harness_restart(table);
    search(table, "кот");
    assert_int_equal(count_items(table), 0);
}

static void two_windows_keep_each_others_figures(void **state)
{
    Harness *table = *state;
    PentaOwnFigures other = {0};
    penta_own_refresh(&other, table->app);
    harness_keys(table, "Ctrl+K");
    PentaGame game = penta_rectangle(5, 1);
    assert_true(penta_own_change(&other, table->app, 0, &game));
    penta_own_free(&other);
    harness_keys(table, "K Ctrl+K");
    search(table, "my figures");
    assert_int_equal(count_items(table), 3);
}

static void a_damaged_file_of_figures_is_set_aside_and_reported(void **state)
{
    Harness *table = *state;
    write_file(harness_path(table, "pentablast/pentamino-figures"), "rubbish");
    harness_restart(table);
    assert_non_null(strstr(table->screen.view.card.body, "pentamino-figures.aside-1"));
}

static void the_first_format_of_figures_and_times_still_opens(void **state)
{
    Harness *table = *state;
    harness_install_state(table, TEST_DATA "/state/pentamino-figures", "pentamino-figures");
    harness_install_state(table, TEST_DATA "/state/pentamino-best-times", "pentamino-progress");
    harness_restart(table);
    search(table, "my figures");
    assert_string_equal(item_at(table, 0).title, "Ladder 1-3");
    assert_string_equal(item_at(table, 0).caption, "Best 0:07");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        NEW_PLAYER_TEST(a_beginner_is_led_through_the_course),
        TABLE_TEST(next_challenge_passes_over_what_the_ladder_gives_away),
        TABLE_TEST(the_ladder_follows_the_course),
        TABLE_TEST(a_redrawn_figure_keeps_its_tile_only_for_a_player_who_solved_it),
        TABLE_TEST(the_classics_have_a_tab_and_say_what_they_are),
        TABLE_TEST(a_solid_is_browsed_from_its_tile),
        TABLE_TEST(only_a_faster_finish_changes_the_best_time),
        TABLE_TEST(neither_a_hint_nor_an_opened_position_sets_a_time),
        TABLE_TEST(saving_a_challenge_as_pmn_says_that_its_pieces_are_lost),
        TABLE_TEST(the_library_starts_with_an_empty_field_and_the_seeded_figures),
        TABLE_TEST(a_category_or_a_search_narrows_the_gallery),
        TABLE_TEST(a_figure_comes_first_when_its_name_is_typed),
        TABLE_TEST(a_kept_figure_lasts_until_it_is_removed),
        TABLE_TEST(two_windows_keep_each_others_figures),
        TABLE_TEST(a_damaged_file_of_figures_is_set_aside_and_reported),
        TABLE_TEST(the_first_format_of_figures_and_times_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
