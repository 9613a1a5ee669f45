#include <string.h>

#include "scenes/pentamino/table.h"

static void make_puzzle(Harness *table, const char *figure)
{
    harness_act(table, "open", figure);
    harness_keys(table, "Shift+M");
    harness_finish_jobs(table);
}

static void a_puzzle_has_one_way_to_finish_and_is_one_step_to_undo(void **state)
{
    Harness *table = *state;
    make_puzzle(table, "@ladder-2-7");
    assert_non_null(strstr(buffer_text(&table->toasts), "With 1 piece placed"));
    assert_string_equal(harness_stat(table, "Pieces"), "1/7");
    assert_int_equal(penta_count(game_of(table), &(Control){0}).total, 1);
    harness_keys(table, "U");
    assert_string_equal(harness_stat(table, "Pieces"), "0/7");
}

static void a_figure_that_needs_no_clue_or_has_no_solution_says_so(void **state)
{
    Harness *table = *state;
    make_puzzle(table, "@course-1");
    assert_non_null(strstr(buffer_text(&table->toasts), "only one solution as it is"));
    make_puzzle(table, "3x3");
    assert_non_null(
        strstr(buffer_text(&table->toasts), "cannot be filled. The figure has 9 cells"));
    assert_int_equal(penta_count_on_field(game_of(table)), 0);
}

static void a_puzzle_for_a_figure_that_was_left_is_dropped(void **state)
{
    Harness *table = *state;
    harness_keys(table, "Shift+M");
    assert_string_equal(table->screen.view.status, "Making a puzzle…");
    harness_keys(table, "K");
    harness_finish_jobs(table);
    assert_string_equal(game_of(table)->name, "Course 1: Shoe");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_puzzle_has_one_way_to_finish_and_is_one_step_to_undo),
        TABLE_TEST(a_figure_that_needs_no_clue_or_has_no_solution_says_so),
        TABLE_TEST(a_puzzle_for_a_figure_that_was_left_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
