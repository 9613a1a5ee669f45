#include <math.h>

#include "base/random.h"
#include "scenes/blast/levels/progress.h"
#include "scenes/blast/player.h"

/* Two blasts if the blue block goes first, and otherwise three. */
#define TOWER "bombs: 3\n1\n2\n1\n\n"
/* Only blue first wins, and any other start takes a while to run out of bombs. */
#define TIGHT "bombs: 5\n1345\n2345\n1345\n\n"

static void start_with_large_map(Harness *game, int bombs, int colours)
{
    Random random = {7};
    Buffer text = {0};
    buffer_printf(&text, "bombs: %d\n", bombs);
    for (int i = 1; i <= BLAST_MAX_CELLS; i++)
        buffer_printf(&text, "%d%s", 1 + random_below(&random, colours),
                      i % BLAST_MAX_WIDTH ? "" : "\n");
    start_with_levels(game, buffer_text(&text));
    buffer_free(&text);
}

static void press_and_wait(Harness *game, const char *keys)
{
    harness_keys(game, keys);
    harness_finish_jobs(game);
}

static void watch(Harness *game, int seconds)
{
    for (int i = 0; i < seconds; i++)
        harness_wait(game, 1);
}

static int best_of(const Harness *game)
{
    return blast_best_result(game->app->progress, scene_in(game)->current.level);
}

static int moves_in_plan(const Harness *game)
{
    const BlastHints *hints = &scene_in(game)->hints;
    return blast_known_find(&hints->known, &hints->here.game)->answer.move_count;
}

static bool is_searching(const Harness *game)
{
    return blast_hint_search_is_running(&scene_in(game)->hints.search, game->app);
}

static void a_hint_marks_the_move_and_leaves_it_to_the_player(void **unused)
{
    Harness game;
    start_with_levels(&game, TOWER);
    int plain = harness_draw(&game);
    press_and_wait(&game, "H");
    assert_true(cell_equal(scene_in(&game)->current.cursor, (Cell){0, 1}));
    assert_string_equal(game.screen.view.status, "Hint: blast this group.");
    assert_true(harness_draw(&game) > plain);
    assert_position(&game, "3 0 1/2/1");
    press_and_wait(&game, "Enter H Enter");
    watch(&game, 3);
    assert_has(game.screen.view.card.body, "That is proved to be the best possible.");
    assert_int_equal(best_of(&game), 2);
    harness_close(&game);
}

static void hints_keep_to_one_plan_on_the_largest_map(void **unused)
{
    Harness game;
    start_with_large_map(&game, 99, 2);
    harness_keys(&game, "H");
    harness_wait(&game, 1);
    harness_finish_jobs(&game);
    assert_true(scene_in(&game)->hints.here.has_hint);
    for (int left = moves_in_plan(&game); left > 0; left--) {
        harness_keys(&game, "H");
        assert_int_equal(moves_in_plan(&game), left);
        assert_false(is_searching(&game));
        harness_keys(&game, "Enter");
    }
    assert_true(blast_scene_is(scene_in(&game), BLAST_WON));
    harness_close(&game);
}

static void a_shown_solution_can_be_stopped_and_undone(void **unused)
{
    const char *stoppers[] = {"Escape", "Enter", "L Escape"};
    for (size_t i = 0; i < COUNT_OF(stoppers); i++) {
        Harness game;
        start_with_levels(&game, ORDER_LEVEL);
        press_and_wait(&game, "Shift+H");
        assert_position(&game, ORDER_START);
        watch(&game, 1);
        assert_string_equal(game.screen.view.status, "Solution: 2 moves to go. Esc stops.");
        harness_keys(&game, stoppers[i]);
        watch(&game, 5);
        assert_card(&game, CARD_NONE, "");
        assert_position(&game, "0 1 .../..2/*=2");
        harness_keys(&game, "Shift+H U");
        watch(&game, 5);
        assert_position(&game, ORDER_START);
        play(&game, ORDER_SOLUTION);
        assert_int_equal(best_of(&game), 2);
        harness_close(&game);
    }
}

static void a_shown_solution_passes_the_level_but_is_no_result(void **unused)
{
    Harness game;
    start_with_levels(&game, ORDER_LEVEL);
    press_and_wait(&game, "Shift+H");
    watch(&game, 9);
    assert_card(&game, CARD_BANNER, "Level 1 passed with help");
    assert_true(isinf(game.screen.wake_at));
    harness_restart(&game);
    harness_keys(&game, "Enter U");
    play(&game, "3,2");
    assert_card(&game, CARD_BANNER, "Level 1 passed with help");
    assert_int_equal(best_of(&game), 0);
    assert_int_equal(blast_count_passed(game.app->progress, &scene_in(&game)->open.pack), 1);
    harness_close(&game);
}

static void a_lost_game_is_told_and_one_key_undoes_the_mistake(void **unused)
{
    Harness game;
    start_with_levels(&game, TIGHT);
    /* No search ends in between, so the way back has to be looked for. */
    harness_act(&game, "select", "2,1");
    harness_act(&game, "select", "1,1");
    play(&game, "3,1");
    harness_finish_jobs(&game);
    assert_string_equal(game.screen.view.status, "No way to win now. Press B to undo 2 moves.");
    assert_card(&game, CARD_NONE, "");
    press_and_wait(&game, "B");
    assert_position(&game, "4 1 1.45/2.45/1.45");
    assert_false(harness_act(&game, "go-back", NULL));
    harness_close(&game);
}

static void with_the_warning_off_only_a_hint_tells(void **unused)
{
    Harness game;
    start_with_levels(&game, TIGHT);
    harness_keys(&game, "W");
    assert_has(buffer_text(&game.toasts), "Warnings of a lost game are off.");
    harness_restart(&game);
    press_and_wait(&game, "Enter Enter");
    assert_int_equal(game.screen.view.status_tone, TONE_PLAIN);
    assert_false(harness_act(&game, "go-back", NULL));
    press_and_wait(&game, "H");
    assert_has(buffer_text(&game.toasts), "4 bombs cannot clear the map");
    assert_true(harness_act(&game, "go-back", NULL));
    harness_close(&game);
}

static void an_impossible_level_offers_no_way_back(void **unused)
{
    Harness game;
    start_with_levels(&game, "bombs: 2\nsolution: 1,1 2,1\n123\n");
    press_and_wait(&game, "Enter Shift+H");
    assert_string_equal(game.screen.view.status, "This level cannot be won.");
    assert_false(harness_act(&game, "go-back", NULL));
    harness_close(&game);
}

static void a_hint_gives_no_count_of_bombs_that_differs_from_the_panel(void **unused)
{
    Harness game;
    start_with_levels(&game, "bombs: 1\n12*3\n");
    press_and_wait(&game, "H");
    assert_has(buffer_text(&game.toasts), "even with the bombs on the map");
    harness_close(&game);
}

static void a_long_search_shows_progress_and_stops_on_escape_or_a_move(void **unused)
{
    Harness game;
    start_with_large_map(&game, 99, 5);
    harness_keys(&game, "H");
    harness_wait(&game, 0.71);
    assert_string_equal(game.screen.view.status, "Searching… 10%. Esc stops.");
    harness_keys(&game, "Escape");
    assert_false(is_searching(&game));
    assert_card(&game, CARD_NONE, "");
    assert_false(blast_hints_tell_loss(&scene_in(&game)->hints, game.app));
    harness_keys(&game, "W H Enter");
    assert_false(is_searching(&game));
    assert_false(blast_hints_are_busy(&scene_in(&game)->hints));
    harness_close(&game);
}

static void a_win_is_compared_with_the_best_known(void **unused)
{
    Harness game;
    start_with_levels(&game, "solution: 1,2 1,3\n" TOWER);
    harness_keys(&game, "Enter Down Enter Down Enter");
    /* The clock moves on with no reply taken, so only the stored solution is known. */
    game.app->animated = false;
    game.app->kind->update(game.app);
    harness_look(&game);
    assert_has(game.screen.view.card.body, "The best known is 2 blasts, which is not proved best.");
    harness_finish_jobs(&game);
    assert_has(game.screen.view.card.body, "The best possible is proved to be 2 blasts.");
    harness_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_marks_the_move_and_leaves_it_to_the_player),
        cmocka_unit_test(hints_keep_to_one_plan_on_the_largest_map),
        cmocka_unit_test(a_shown_solution_can_be_stopped_and_undone),
        cmocka_unit_test(a_shown_solution_passes_the_level_but_is_no_result),
        cmocka_unit_test(a_lost_game_is_told_and_one_key_undoes_the_mistake),
        cmocka_unit_test(with_the_warning_off_only_a_hint_tells),
        cmocka_unit_test(an_impossible_level_offers_no_way_back),
        cmocka_unit_test(a_hint_gives_no_count_of_bombs_that_differs_from_the_panel),
        cmocka_unit_test(a_long_search_shows_progress_and_stops_on_escape_or_a_move),
        cmocka_unit_test(a_win_is_compared_with_the_best_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
