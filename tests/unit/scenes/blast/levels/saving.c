#include <stdio.h>
#include <stdlib.h>

#include "scenes/blast/blast_app.h"
#include "scenes/blast/board/history_rules.h"
#include "scenes/blast/player.h"

static void start_resumes_the_level_with_its_undo_and_redo_lists(void **unused)
{
    Harness game;
    open_with_levels(&game, ORDER_LEVEL "bombs: 1\n5\n\n" ORDER_LEVEL);
    type_code_of(&game, 3);
    play(&game, "2,1 1,3");
    harness_keys(&game, "U");
    harness_restart(&game);
    assert_card(&game, CARD_MENU, "");
    harness_keys(&game, "Enter Y");
    assert_string_equal(harness_stat(&game, "Level"), "3");
    assert_position(&game, "1 1 .../..2/.=2");
    harness_keys(&game, "U U");
    assert_position(&game, ORDER_START);
    harness_close(&game);
}

static void changing_pack_loses_nothing(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    harness_act(&game, "open", SAMPLE("plain.blast"));
    play(&game, "2,1");
    assert_true(harness_act(&game, "built-in", NULL));
    harness_restart(&game);
    assert_string_equal(game.screen.view.subtitle, "Campaign");
    harness_act(&game, "open", SAMPLE("plain.blast"));
    assert_position(&game, "0 1 .../..2/*=2");
    harness_close(&game);
}

static void an_opened_pack_is_reopened_unless_the_variable_names_one(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    harness_act(&game, "open", write_levels(&game, "mine.blast", ORDER_LEVEL));
    setenv("BLAST_LEVELS", SAMPLE("three.lvl"), 1);
    harness_restart(&game);
    assert_string_equal(game.screen.view.subtitle, "three.lvl");
    unsetenv("BLAST_LEVELS");
    harness_restart(&game);
    assert_string_equal(game.screen.view.subtitle, "mine.blast");
    harness_close(&game);
}

static void a_pack_that_has_gone_is_reported_once(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    harness_act(&game, "open", write_levels(&game, "mine.blast", ORDER_LEVEL));
    assert_int_equal(remove(harness_path(&game, "mine.blast")), 0);
    harness_restart(&game);
    assert_has(game.screen.view.card.body, "mine.blast");
    assert_string_equal(game.screen.view.subtitle, "Campaign");
    harness_restart(&game);
    assert_card(&game, CARD_MENU, "");
    harness_close(&game);
}

static void state_files_of_version_1_still_open(void **unused)
{
    Harness game;
    harness_prepare(&game, &BLAST_APP);
    harness_install_state(&game, TEST_DATA "/state/blast-session-1", "blast-session-1");
    harness_install_state(&game, TEST_DATA "/state/blast-progress", "blast-progress");
    setenv("BLAST_LEVELS", SAMPLE("three.lvl"), 1);
    harness_start(&game);
    harness_keys(&game, "Enter");
    assert_string_equal(harness_stat(&game, "Level"), "2");
    assert_position(&game, "1 0 3.4/5!1");
    harness_keys(&game, "U");
    assert_position(&game, "0 0 3!4/5*1");
    type_code_of(&game, 1);
    assert_string_equal(harness_stat(&game, "My Best"), "2");
    harness_close(&game);
}

static void a_position_that_is_not_a_map_is_refused(void **unused)
{
    const char *positions[] = {
        "",
        "1 0",
        "1 0 ",
        "-1 0 1",
        "1 0 12/1",
        "1 0 1/",
        "1 0 1x",
        "1 0 11111111111111111111111111111111111111",
        "1 0 1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1",
    };
    BlastGame game;
    for (size_t i = 0; i < COUNT_OF(positions); i++)
        assert_false(BLAST_HISTORY_RULES.decode(positions[i], &game));
    assert_true(BLAST_HISTORY_RULES.decode("1 0 1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1", &game));
}

static void saving_levels_asks_before_anything_is_lost(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    harness_act(&game, "open",
                write_levels(&game, "mine.blast", "// Hard\ntitle: A\n" ORDER_LEVEL));
    harness_act(&game, "save-as", harness_path(&game, "mine.lvl"));
    assert_has(game.screen.view.card.body, "1 title");
    write_levels(&game, "other.blast", "precious");
    harness_act(&game, "save-as", harness_path(&game, "other"));
    assert_has(game.screen.view.card.body, "already a file");
    harness_act(&game, "save-as", harness_path(&game, "mine.blast"));
    assert_has(game.screen.view.card.body, "comment on line 1");
    assert_true(harness_act(&game, "save-anyway", NULL));
    harness_act(&game, "save-as", harness_path(&game, "mine.blast"));
    assert_false(harness_act(&game, "save-anyway", NULL));
    harness_act(&game, "save-as", write_levels(&game, "mine.blast", ORDER_LEVEL));
    assert_has(game.screen.view.card.body, "Another program has changed");
    harness_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(start_resumes_the_level_with_its_undo_and_redo_lists),
        cmocka_unit_test(changing_pack_loses_nothing),
        cmocka_unit_test(an_opened_pack_is_reopened_unless_the_variable_names_one),
        cmocka_unit_test(a_pack_that_has_gone_is_reported_once),
        cmocka_unit_test(state_files_of_version_1_still_open),
        cmocka_unit_test(a_position_that_is_not_a_map_is_refused),
        cmocka_unit_test(saving_levels_asks_before_anything_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
