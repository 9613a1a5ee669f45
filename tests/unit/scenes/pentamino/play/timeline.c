#include "base/random.h"
#include "scenes/pentamino/table.h"

static void a_restart_keeps_what_a_save_file_cannot(void **state)
{
    Harness *table = *state;
    open_text(table, "name: 要塞 of more than twenty letters\npieces: I L U\n\n#####\n#####\n");
    drag(table, in_tray(table, 'I'), on_figure(table, 2, 1));
    harness_wait(table, 7.5);
    harness_keys(table, "W");
    PentaGame before = *game_of(table);
    harness_restart(table);
    assert_true(penta_games_equal(&before, game_of(table)));
    assert_string_equal(harness_stat(table, "Time"), "0:07");
    assert_string_equal(table->screen.view.subtitle, "figure.txt");
    assert_int_equal(layout_of(table).field.view.width, PENTA_WIDTH);
    harness_keys(table, "Ctrl+Z");
    assert_field(table, "#####\n#####\n");
}

static void a_version_1_session_still_opens(void **state)
{
    Harness *table = *state;
    const AppKind *kind = table->kind;
    harness_close(table);
    harness_prepare(table, kind);
    harness_install_state(table, TEST_DATA "/state/pentamino-session-1", "pentamino-session-1");
    harness_start(table);
    assert_int_equal(table->screen.view.card.kind, CARD_NONE);
    assert_string_equal(table->screen.view.name, "Крепость");
    assert_string_equal(table->screen.view.subtitle, "castle.pmn");
    assert_string_equal(harness_stat(table, "Time"), "1:23");
    assert_field(table, "IIIII\n#####\n");
    harness_keys(table, "Ctrl+Y");
    assert_field(table, "#####\n#####\n");
    while (harness_act(table, "undo", NULL))
        harness_draw(table);
    assert_string_equal(table->screen.view.name, "Rectangle 6x10");
}

static void a_history_that_names_a_missing_round_is_damaged(void **state)
{
    Harness *table = *state;
    open_text(table, "#####\n");
    KeyValues values = {0};
    key_values_add(&values, "whole-field", "0");
    key_values_add(&values, "round", "0 0 file=");
    history_save(&penta_play(table->app)->timeline.history, &values);
    PentaPlay play = {0};
    assert_false(penta_play_load(&play, &values));
    penta_play_free(&play);
    key_values_free(&values);
}

static void a_damaged_snapshot_is_refused_or_is_a_sound_game(void **state)
{
    static const char NOISE[] = "0123456789 -FILaf\n\xff";
    Harness *table = *state;
    harness_act(table, "open", SAMPLES "half-done.pmn");
    Random random = {7};
    int accepted = 0;
    for (int trial = 0; trial < 3000; trial++) {
        Buffer text = {0};
        PENTA_RULES.encode(penta_play(table->app)->timeline.history.state, &text);
        text.data[random_below(&random, text.length)] = NOISE[random_below(&random, sizeof NOISE)];
        PentaState read;
        if (PENTA_RULES.decode(text.data, &read)) {
            accepted++;
            for (int i = 0; i < PENTA_PIECES; i++) {
                PentaPiece piece = read.game.pieces[i];
                assert_true(!piece.on_field ||
                            penta_can_place(&read.game, i, piece.position, piece.corner));
            }
        }
        buffer_free(&text);
    }
    assert_in_range(accepted, 1, 2999);
}

static void an_illegal_move_changes_nothing(void **state)
{
    static const char *const MOVES[] = {
        "",         "place 13 1 1 1", "place 2 3 1 1", "place 2 1 24 1", "place 2 1 1 1 1",
        "tray 1",   "mark 1 1 28 1",  "mark 1",        "erase 1 1",      "select off",
        "name \x1b"};
    PentaState start = {penta_rectangle(5, 2)};
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        PentaState after = start;
        assert_false(PENTA_RULES.apply(&after, MOVES[i]));
        assert_true(penta_games_equal(&start.game, &after.game));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_restart_keeps_what_a_save_file_cannot),
        TABLE_TEST(a_version_1_session_still_opens),
        TABLE_TEST(a_history_that_names_a_missing_round_is_damaged),
        TABLE_TEST(a_damaged_snapshot_is_refused_or_is_a_sound_game),
        TABLE_TEST(an_illegal_move_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
