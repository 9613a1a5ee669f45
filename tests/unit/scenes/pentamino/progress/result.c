#include <string.h>

#include "scenes/pentamino/progress/best_times.h"
#include "scenes/pentamino/table.h"

static void hint(Harness *table)
{
    harness_keys(table, "H");
    harness_finish_jobs(table);
    harness_wait(table, 2);
}

static bool has_stat(const Harness *table, const char *label)
{
    const Stat *stat = table->screen.view.stats;
    while (stat->label && strcmp(stat->label, label) != 0)
        stat++;
    return stat->label != NULL;
}

static void a_game_finished_from_a_file_says_that_it_is_not_counted(void **state)
{
    Harness *table = *state;
    const View *view = &table->screen.view;
    hint(table);
    harness_act(table, "save-as", harness_path(table, "begun.txt"));
    harness_act(table, "open", harness_path(table, "begun.txt"));
    assert_string_equal(harness_stat(table, "Counted"), "No");
    solve_by_hand(table, 1);
    assert_string_equal(view->card.heading, "Solved, but not counted");
    assert_non_null(strstr(view->card.body, "It began with pieces on the field."));
    assert_true(penta_is_beginner(table->app->progress));

    shell_resize(table->app, 640, 140);
    harness_look(table);
    assert_string_equal(view->card.body, "");
    assert_non_null(strstr(view->note, "It began with pieces on the field."));

    harness_act(table, "restart", NULL);
    assert_false(has_stat(table, "Counted"));
    solve_by_hand(table, 1);
    assert_string_equal(view->card.heading, "Solved!");
    assert_false(penta_is_beginner(table->app->progress));
}

static void the_mark_of_help_shows_until_restart_even_on_an_empty_field(void **state)
{
    Harness *table = *state;
    assert_false(has_stat(table, "Help"));
    assert_false(harness_act(table, "restart", NULL));
    hint(table);
    harness_keys(table, "U");
    harness_restart(table);
    assert_string_equal(harness_stat(table, "Pieces"), "0/2");
    assert_string_equal(harness_stat(table, "Help"), "Used");
    assert_true(harness_act(table, "restart", NULL));
    assert_false(has_stat(table, "Help"));
    solve_by_hand(table, 1);
    assert_string_equal(table->screen.view.card.heading, "Solved!");
}

static void a_reason_points_at_its_cell(void **state)
{
    static const char *const CASES[][2] = {
        {"#####.####.#\n", "The region with the red cross has 4 cells, which is not a multiple"},
        {"IIIII.#####\n", "No piece reaches the cell with the red cross."},
        {"pieces: O4*\n##.#.###\n##......\n", "The region with the red cross has 1 cell, and no"},
    };
    Harness *table = *state;
    harness_keys(table, "C");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        open_text(table, CASES[i][0]);
        harness_finish_jobs(table);
        assert_non_null(strstr(table->screen.view.note, CASES[i][1]));
        assert_true(penta_is_marked(game_of(table), penta_shown_reason(table->app).cell));
        assert_non_null(strstr(table->screen.view.spoken.remark, "The red cross is in column"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        NEW_PLAYER_TEST(a_game_finished_from_a_file_says_that_it_is_not_counted),
        NEW_PLAYER_TEST(the_mark_of_help_shows_until_restart_even_on_an_empty_field),
        TABLE_TEST(a_reason_points_at_its_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
