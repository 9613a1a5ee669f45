#include <math.h>

#include "base/random.h"
#include "base/text/utf8.h"
#include "blast/codes.h"
#include "scenes/blast/player.h"

static void the_menu_has_start_code_about_and_quit(void **unused)
{
    Harness game;
    open_with_levels(&game, ORDER_LEVEL);
    assert_card(&game, CARD_MENU, "");
    const char *labels[] = {"Start", "Code", "About", "Quit"};
    for (int i = 0; i < 4; i++)
        assert_string_equal(game.screen.view.card.buttons[i].label, labels[i]);
    harness_keys(&game, "Down Down Down Enter");
    assert_true(game.quit);
    harness_close(&game);
}

static void escape_leads_to_the_menu_and_from_there_quits(void **unused)
{
    Harness game;
    start_with_levels(&game, ORDER_LEVEL);
    assert_card(&game, CARD_NONE, "");
    harness_keys(&game, "Escape Down Enter");
    assert_card(&game, CARD_DIALOG, "Code");
    harness_keys(&game, "Escape");
    assert_card(&game, CARD_MENU, "");
    assert_false(game.quit);
    harness_keys(&game, "Escape");
    assert_true(game.quit);
    harness_close(&game);
}

static void any_key_leaves_about(void **unused)
{
    Harness game;
    open_with_levels(&game, ORDER_LEVEL);
    harness_keys(&game, "Down Down Enter");
    assert_card(&game, CARD_NOTICE, "About Blast");
    harness_keys(&game, "X");
    assert_card(&game, CARD_MENU, "");
    harness_close(&game);
}

static void the_panel_shows_level_code_bombs_and_the_group(void **unused)
{
    Harness game;
    start_with_levels(&game, "bombs: 7\n1.2\n1!2\n1*3\n");
    char code[16];
    SET_TEXT(code, "%d", blast_level_code(1));
    assert_string_equal(harness_stat(&game, "Level"), "1");
    assert_string_equal(harness_stat(&game, "Code"), code);
    assert_string_equal(harness_stat(&game, "Bombs"), "7");
    assert_string_equal(game.screen.view.status, "Group of 3 blocks");
    harness_keys(&game, "Right Down");
    assert_string_equal(game.screen.view.status, "Detonator: removes 6 blocks");
    harness_close(&game);
}

static void the_cursor_stays_on_the_map(void **unused)
{
    Harness game;
    start_with_levels(&game, ORDER_LEVEL);
    harness_keys(&game, "Left Up End Right PageDown Down");
    assert_true(cell_equal(scene_in(&game)->current.cursor, (Cell){2, 2}));
    harness_keys(&game, "Home PageUp Down");
    assert_true(cell_equal(scene_in(&game)->current.cursor, (Cell){0, 1}));
    harness_close(&game);
}

static void a_refused_selection_says_why_and_is_no_move(void **unused)
{
    Harness game;
    start_with_levels(&game, "bombs: 0\n1*\n");
    harness_keys(&game, "Enter");
    assert_string_equal(game.screen.view.status, "There is no bomb in hand.");
    assert_int_equal(game.screen.view.status_tone, TONE_BAD);
    assert_false(harness_act(&game, "undo", NULL));
    harness_keys(&game, "Right");
    assert_int_equal(game.screen.view.status_tone, TONE_PLAIN);
    harness_close(&game);
}

static void a_click_selects_and_one_beside_the_map_does_not(void **unused)
{
    Harness game;
    start_with_levels(&game, ORDER_LEVEL);
    harness_click(&game, (Point){2, 2});
    assert_position(&game, ORDER_START);
    harness_click(&game, rect_centre(game.app->area));
    assert_position(&game, "0 1 .../..2/*=2");
    harness_close(&game);
}

static void enter_goes_from_a_win_to_the_next_level_and_the_end(void **unused)
{
    Harness game;
    start_with_levels(&game, ORDER_LEVEL "bombs: 1\n5\n");
    play(&game, ORDER_SOLUTION);
    assert_card(&game, CARD_BANNER, "Level 1 passed!");
    harness_keys(&game, "Enter");
    assert_position(&game, "1 0 5");
    /* Without waiting for the blast to finish. */
    harness_keys(&game, "Enter Enter");
    assert_card(&game, CARD_BANNER, "The end");
    assert_has(game.screen.view.card.body, "every level");
    harness_keys(&game, "Enter Enter");
    assert_position(&game, ORDER_START);
    harness_close(&game);
}

static void enter_after_a_loss_restarts_and_that_can_be_undone(void **unused)
{
    Harness game;
    start_with_levels(&game, ORDER_LEVEL);
    play(&game, "1,3 2,1 3,2");
    assert_card(&game, CARD_BANNER, "Out of bombs");
    harness_keys(&game, "Enter");
    assert_position(&game, ORDER_START);
    harness_keys(&game, "Ctrl+Z");
    assert_position(&game, "0 2 .../.../1=.");
    harness_keys(&game, "U U Y");
    assert_position(&game, "1 1 .../..2/1=2");
    harness_close(&game);
}

static void nothing_animates_when_idle_or_when_switched_off(void **unused)
{
    Harness game;
    start_with_levels(&game, ORDER_LEVEL);
    assert_false(game.screen.animating);
    harness_act(&game, "select", "2,1");
    assert_true(game.screen.animating);
    harness_wait(&game, 3);
    harness_wait(&game, 3);
    harness_finish_jobs(&game);
    assert_false(game.screen.animating);
    assert_true(isinf(game.screen.wake_at));

    harness_act(&game, "animations", NULL);
    harness_act(&game, "select", "1,3");
    harness_act(&game, "select", "3,2");
    assert_false(game.screen.animating);
    assert_card(&game, CARD_BANNER, "Level 1 passed!");
    harness_close(&game);
}

static void act_at_random(Harness *game, Random *random)
{
    /* Those that stay with this level. */
    static const char *const NAMES[] = {
        "left",   "right", "up",    "down", "far-left",  "far-right", "top",
        "bottom", "hint",  "solve", "stop", "go-back",   "warn",      "select",
        "next",   "retry", "undo",  "redo", "restart",   "menu",      "levels",
        "code",   "start", "about", "help", "animations"};
    const char *name = NAMES[random_below(random, COUNT_OF(NAMES))];
    assert_non_null(shell_find_action(game->app, name));
    Point at = {960 * random_fraction(random), 600 * random_fraction(random)};
    if (random_below(random, 2))
        harness_click(game, at);
    else
        harness_act(game, name, NULL);
    if (random_below(random, 3) == 0)
        harness_finish_jobs(game);
    harness_wait(game, 0.5 * random_fraction(random));
    const BlastPositionHelp *help = &scene_in(game)->hints.here;
    if (help->has_hint) {
        assert_false(help->lost);
        assert_int_equal(blast_legality(blast_current_game(&scene_in(game)->current), help->hint),
                         BLAST_LEGAL);
    }
    harness_draw(game);
}

static void undoing_all_after_random_actions_returns_to_the_start(void **unused)
{
    size_t steps = 0;
    /* How many moves a seed makes depends on the table of actions and on the solver's speed. */
    for (uint64_t seed = 0; seed < 12 || (steps <= 50 && seed < 60); seed++) {
        Harness game;
        Random random = {seed};
        start_with_levels(&game, "bombs: 3\n.12*3.4\n>21!3.<\n==25*41\n1*=5541\n");
        for (int i = 0; i < 300; i++) {
            act_at_random(&game, &random);
            if (random_below(&random, 6) == 0) {
                harness_keys(&game, "Escape Escape");
                harness_act(&game, "start", NULL);
            }
        }
        harness_restart(&game);
        harness_keys(&game, "Enter");
        while (harness_act(&game, "undo", NULL))
            steps++;
        BlastGame start = blast_level_start(scene_in(&game)->current.level);
        const BlastGame *now = blast_current_game(&scene_in(&game)->current);
        assert_memory_equal(&now->map, &start.map, sizeof start.map);
        assert_int_equal(now->bombs, start.bombs);
        harness_close(&game);
    }
    assert_true(steps > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menu_has_start_code_about_and_quit),
        cmocka_unit_test(escape_leads_to_the_menu_and_from_there_quits),
        cmocka_unit_test(any_key_leaves_about),
        cmocka_unit_test(the_panel_shows_level_code_bombs_and_the_group),
        cmocka_unit_test(the_cursor_stays_on_the_map),
        cmocka_unit_test(a_refused_selection_says_why_and_is_no_move),
        cmocka_unit_test(a_click_selects_and_one_beside_the_map_does_not),
        cmocka_unit_test(enter_goes_from_a_win_to_the_next_level_and_the_end),
        cmocka_unit_test(enter_after_a_loss_restarts_and_that_can_be_undone),
        cmocka_unit_test(nothing_animates_when_idle_or_when_switched_off),
        cmocka_unit_test(undoing_all_after_random_actions_returns_to_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
