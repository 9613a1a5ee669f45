#include "scenes/pentamino/progress/best_times.h"
#include "scenes/pentamino/table.h"
#include "ui/sharing.h"

#define BEGUN "name: Steps\npieces: I L P\n#####\nLLLL#\nL####\n"

static void paste_and_open_take_a_link(void **state)
{
    Harness *table = *state;
    open_text(table, BEGUN);
    PentaGame sent = *game_of(table);
    share(table);
    buffer_printf(&table->clipboard, "pentablast:%s\n", table->shared.data);
    for (int pasted = 0; pasted < 2; pasted++) {
        open_text(table, "IIIII\n#####\n");
        harness_act(table, pasted ? "paste" : "open", pasted ? NULL : table->clipboard.data);
        assert_true(penta_games_equal(game_of(table), &sent));
    }
}

static void a_link_brings_the_same_game_and_can_be_undone(void **state)
{
    Harness *table = *state;
    open_text(table, BEGUN);
    PentaGame sent = *game_of(table);
    const char *link = share(table);
    open_text(table, "IIIII\n#####\n");
    PentaGame before = *game_of(table);
    harness_act(table, "open-link", link);
    assert_true(penta_games_equal(game_of(table), &sent));
    assert_null(penta_play_round(penta_play(table->app))->path);
    harness_restart(table);
    harness_act(table, "undo", NULL);
    assert_true(penta_games_equal(game_of(table), &before));
}

static void a_version_1_link_opens(void **state)
{
    Harness *table = *state;
    follow_pinned_link(table, TEST_DATA "/links/pentamino-1");
    assert_string_equal(game_of(table)->name, PINNED_TITLE);
    assert_shares(table, "name: " PINNED_TITLE "\npieces: I L P\n\n#####\nLLLL#\nL####\n");
}

static void a_solution_from_a_link_is_not_the_players_own(void **state)
{
    Harness *table = *state;
    follow_link_to(table, "IIIII\n");
    assert_true(penta_is_solved(game_of(table)));
    drag(table, on_figure(table, 3, 1), on_figure(table, 3, 2));
    assert_false(penta_is_solved(game_of(table)));
    drag(table, on_figure(table, 3, 2), on_figure(table, 3, 1));
    assert_true(penta_is_solved(game_of(table)));
    assert_false(penta_score_includes(table->app->progress, game_of(table)));
    assert_true(penta_is_beginner(table->app->progress));
}

static void a_bad_link_changes_nothing(void **state)
{
    Harness *table = *state;
    PentaGame before = *game_of(table);
    harness_act(table, "open-link", "10");
    assert_told(table, "cut short");
    follow_link_to(table, "##?#\n");
    assert_told(table, "does not hold a figure");
    assert_true(penta_games_equal(game_of(table), &before));
    assert_false(harness_act(table, "undo", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(paste_and_open_take_a_link),
        TABLE_TEST(a_link_brings_the_same_game_and_can_be_undone),
        TABLE_TEST(a_version_1_link_opens),
        TABLE_TEST(a_solution_from_a_link_is_not_the_players_own),
        TABLE_TEST(a_bad_link_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
