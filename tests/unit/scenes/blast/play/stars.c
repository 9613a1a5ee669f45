#include "scenes/blast/levels/progress.h"
#include "scenes/blast/player.h"

/* Two blasts if the blue block goes first, and otherwise three. */
#define TOWER "1\n2\n1\n\n"

static void stars_are_earned_one_by_one_and_the_next_is_named(void **unused)
{
    Harness game;
    start_with_levels(&game, "chapter: Up\nbombs: 3\nsolution: 1,2 1,3\n" TOWER "bombs: 1\n1\n");
    assert_has(game.screen.view.name, "☆☆☆");
    harness_keys(&game, "H");
    harness_finish_jobs(&game);
    play(&game, "1,2 1,3");
    assert_has(game.screen.view.card.body, "★☆☆ Next star: win without help.");
    harness_keys(&game, "R");
    play(&game, "1,1 1,2 1,3");
    assert_has(game.screen.view.card.body, "★★☆ Last star: win in 2 blasts.");
    harness_keys(&game, "L");
    assert_string_equal(shown_item(&game, 0).caption, "3 blasts; 2 will do");
    harness_keys(&game, "Escape R");
    play(&game, "1,2 1,3");
    assert_has(game.screen.view.name, "★★★");

    harness_keys(&game, "L");
    GalleryHeading heading;
    assert_false(shell_describe_heading(game.app, game.screen.gallery, 1, &heading));
    assert_true(shell_describe_heading(game.app, game.screen.gallery, 0, &heading));
    assert_string_equal(heading.title, "Up");
    assert_string_equal(heading.totals, "1/2 passed · ★ 3/6");
    harness_close(&game);
}

static void without_a_stored_solution_the_solver_sets_the_last_star(void **unused)
{
    Harness game;
    start_with_levels(&game, "bombs: 3\n" TOWER);
    play(&game, "1,1 1,2 1,3");
    harness_finish_jobs(&game);
    harness_restart(&game);
    harness_keys(&game, "L");
    assert_string_equal(shown_item(&game, 0).caption, "3 blasts; 2 will do");
    harness_keys(&game, "Escape Enter R");
    play(&game, "1,2 1,3");
    assert_has(game.screen.view.name, "★★★");
    harness_close(&game);
}

static void borrowed_bombs_finish_a_level_with_a_result_to_work_down(void **unused)
{
    Harness game;
    start_with_levels(&game, "bombs: 4\n1.3\n2.4\n1.3\n");
    assert_false(harness_act(&game, "borrow", NULL));
    play(&game, "1,1 1,2 1,3 3,1");
    assert_string_equal(game.screen.view.card.buttons[2].action, "borrow");
    harness_keys(&game, "Shift+B");
    assert_position(&game, "1 4 .../..4/..3");
    play(&game, "3,2");
    harness_keys(&game, "Shift+B");
    harness_restart(&game);
    harness_keys(&game, "Enter U");
    assert_position(&game, "0 5 .../.../..3");
    harness_keys(&game, "Y");
    play(&game, "3,3");
    assert_card(&game, CARD_BANNER, "Level 1 passed with help");
    assert_has(game.screen.view.card.body, "6 blasts. You borrowed 2 bombs.");
    assert_string_equal(harness_stat(&game, "With Help"), "6");

    harness_keys(&game, "R");
    play(&game, "1,2 1,3 3,1 3,2");
    harness_keys(&game, "Shift+B");
    play(&game, "3,3");
    assert_string_equal(harness_stat(&game, "With Help"), "5");
    assert_has(game.screen.view.name, "★☆☆");
    harness_keys(&game, "R");
    play(&game, "1,2 1,3 3,2 3,3");
    assert_string_equal(harness_stat(&game, "My Best"), "4");
    harness_close(&game);
}

static void a_borrowed_bomb_revives_hints_but_sets_no_best_known(void **unused)
{
    Harness game;
    start_with_levels(&game, "bombs: 1\n12\n");
    play(&game, "1,1");
    harness_keys(&game, "Shift+B A");
    harness_finish_jobs(&game);
    assert_string_equal(game.screen.view.status, "Yes, you can still win.");
    play(&game, "2,1");
    harness_finish_jobs(&game);
    assert_int_equal(blast_best_known(game.app->progress, scene_in(&game)->current.level), 0);
    harness_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stars_are_earned_one_by_one_and_the_next_is_named),
        cmocka_unit_test(without_a_stored_solution_the_solver_sets_the_last_star),
        cmocka_unit_test(borrowed_bombs_finish_a_level_with_a_result_to_work_down),
        cmocka_unit_test(a_borrowed_bomb_revives_hints_but_sets_no_best_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
