#include "base/random.h"
#include "ui/counter.h"
#include "unit.h"

static History history_of(const char *digits)
{
    History history = {0};
    history_start(&history, &COUNTER_RULES, &(int){0});
    for (; *digits; digits++)
        assert_true(history_move(&history, (char[]){*digits, '\0'}));
    return history;
}

static bool load(History *history, const char *const lines[][2], size_t count)
{
    KeyValues values = {0};
    for (size_t i = 0; i < count; i++)
        key_values_add(&values, lines[i][0], "%s", lines[i][1]);
    size_t line = 0;
    bool loaded = history_load(history, &COUNTER_RULES, &values, &line);
    assert_int_equal(line, loaded ? count : 0);
    key_values_free(&values);
    return loaded;
}

static void a_new_move_drops_what_could_be_redone(void **unused)
{
    History history = history_of("123");
    assert_true(history_undo(&history));
    assert_true(history_move(&history, "7"));
    assert_false(history_redo(&history));
    assert_int_equal(counter_value(&history), 10);
    history_free(&history);
}

static void an_illegal_move_or_the_same_state_is_no_step(void **unused)
{
    History history = history_of("");
    assert_false(history_move(&history, "x"));
    history_replace(&history, &(int){0});
    assert_false(history_can_undo(&history));
    history_free(&history);
}

static void undo_and_redo_visit_every_state_also_after_storing(void **unused)
{
    Random random = {1};
    History history = history_of("");
    int expected[300] = {0};
    for (int i = 1; i < 300; i++) {
        if (random_below(&random, 5) == 0)
            history_replace(&history, &(int){expected[i - 1] + 100});
        else
            history_move(&history, (char[]){'1' + random_below(&random, 9), '\0'});
        expected[i] = counter_value(&history);
    }
    for (int i = 0; i < 100; i++)
        history_undo(&history);
    KeyValues values = {0};
    history_save(&history, &values);
    size_t line = 0;
    assert_true(history_load(&history, &COUNTER_RULES, &values, &line));
    for (int i = 199; i >= 0; i--) {
        assert_int_equal(counter_value(&history), expected[i]);
        assert_int_equal(history_undo(&history), i > 0);
    }
    for (int i = 0; i < 300; i++) {
        assert_int_equal(counter_value(&history), expected[i]);
        assert_int_equal(history_redo(&history), i < 299);
    }
    key_values_free(&values);
    history_free(&history);
}

static void the_stored_position_wins_when_moves_replay_differently(void **unused)
{
    const char *const lines[][2] = {
        {"history", "3 2"}, {"snapshot", "0"}, {"move", "2"}, {"move", "3"}, {"position", "40"}};
    History history = {0};
    assert_true(load(&history, lines, COUNT_OF(lines)));
    assert_int_equal(counter_value(&history), 40);
    history_undo(&history);
    assert_int_equal(counter_value(&history), 5);
    history_free(&history);
}

static void the_stored_position_wins_when_a_move_is_no_longer_legal(void **unused)
{
    const char *const lines[][2] = {
        {"history", "3 2"}, {"snapshot", "0"}, {"move", "x"}, {"move", "3"}, {"position", "40"}};
    History history = {0};
    assert_true(load(&history, lines, COUNT_OF(lines)));
    assert_int_equal(counter_value(&history), 40);
    history_undo(&history);
    assert_int_equal(counter_value(&history), 0);
    history_free(&history);
}

static void a_list_with_no_position_is_damaged(void **unused)
{
    const char *const lines[][2] = {{"history", "3 2"}, {"snapshot", "0"}, {"position", "4"}};
    History history = {0};
    assert_false(load(&history, lines, COUNT_OF(lines)));
}

static void a_very_long_game_forgets_only_its_oldest_steps(void **unused)
{
    History history = history_of("");
    for (int i = 0; i < 10500; i++)
        history_move(&history, "1");
    assert_int_equal(counter_value(&history), 10500);
    history_undo(&history);
    assert_int_equal(counter_value(&history), 10499);
    int oldest = 0;
    history_state_at(&history, 0, &oldest);
    assert_int_equal(oldest, 1000);
    history_free(&history);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_move_drops_what_could_be_redone),
        cmocka_unit_test(an_illegal_move_or_the_same_state_is_no_step),
        cmocka_unit_test(undo_and_redo_visit_every_state_also_after_storing),
        cmocka_unit_test(the_stored_position_wins_when_moves_replay_differently),
        cmocka_unit_test(the_stored_position_wins_when_a_move_is_no_longer_legal),
        cmocka_unit_test(a_list_with_no_position_is_damaged),
        cmocka_unit_test(a_very_long_game_forgets_only_its_oldest_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
