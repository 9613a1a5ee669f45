#include <math.h>
#include <string.h>

#include "base/random.h"
#include "blast/formats/pack_file.h"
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

static void a_hint_comes_in_two_steps_and_following_it_is_help(void **unused)
{
    Harness game;
    start_with_levels(&game, TOWER);
    int plain = harness_draw(&game);
    press_and_wait(&game, "H");
    assert_string_equal(game.screen.view.status, "Hint 1 of 2: join the marked groups.");
    assert_true(harness_draw(&game) > plain);
    assert_true(cell_equal(scene_in(&game)->current.cursor, (Cell){0, 0}));
    press_and_wait(&game, "H");
    assert_true(cell_equal(scene_in(&game)->current.cursor, (Cell){0, 1}));
    assert_string_equal(game.screen.view.status, "Hint: blast this group.");
    assert_true(harness_draw(&game) > plain);
    assert_position(&game, "3 0 1/2/1");
    press_and_wait(&game, "Enter Down Enter");
    watch(&game, 3);
    assert_has(game.screen.view.card.body, "That is proved to be the best possible.");
    assert_card(&game, CARD_BANNER, "Level 1 passed with help");
    assert_int_equal(best_of(&game), 0);
    harness_restart(&game);
    harness_keys(&game, "Enter U");
    play(&game, "1,3");
    assert_int_equal(best_of(&game), 0);
    harness_keys(&game, "R");
    play(&game, "1,2 1,3");
    assert_int_equal(best_of(&game), 2);
    harness_close(&game);
}

static void a_first_step_is_help_only_if_it_is_followed(void **unused)
{
    const char *const plays[] = {"1,2 1,3 3,3", "3,3 1,2 1,3"};
    for (int ignored = 0; ignored < 2; ignored++) {
        Harness game;
        start_with_levels(&game, "bombs: 3\nsolution: 1,2 1,3 3,3\n1..\n2..\n1.3\n");
        press_and_wait(&game, "H");
        /* Leaving the map takes the marks away, but not what they told. */
        harness_keys(&game, "Escape Enter");
        play(&game, plays[ignored]);
        assert_int_equal(best_of(&game), ignored ? 3 : 0);
        harness_close(&game);
    }
}

static void a_hint_is_help_after_undo_and_after_a_stopped_solution(void **unused)
{
    const char *const ways_to_ask[] = {"H", "Shift+H"};
    for (size_t i = 0; i < COUNT_OF(ways_to_ask); i++) {
        Harness game;
        start_with_levels(&game, TOWER);
        play(&game, "1,2");
        press_and_wait(&game, ways_to_ask[i]);
        press_and_wait(&game, "H");
        harness_keys(&game, "Enter U");
        assert_position(&game, "2 1 ./1/1");
        play(&game, "1,3");
        watch(&game, 3);
        assert_card(&game, CARD_BANNER, "Level 1 passed with help");
        assert_int_equal(best_of(&game), 0);
        harness_keys(&game, "R");
        play(&game, "1,2 1,3");
        assert_int_equal(best_of(&game), 2);
        harness_close(&game);
    }
}

static void with_nothing_to_join_a_hint_says_where_to_look(void **unused)
{
    Harness game;
    start_with_levels(&game, "bombs: 1\n....\n...1\n");
    press_and_wait(&game, "H");
    assert_string_equal(game.screen.view.status, "Hint 1 of 2: look in the marked part.");
    assert_has(game.screen.view.spoken.remark, "from column 3, row 2 to column 4, row 2");
    harness_close(&game);
}

/* Following the hints of any built-in level is seen as help at every move. */
static void every_nudge_fits_its_plan(void **unused)
{
    BlastPack pack = {0};
    for (int i = 0; blast_built_in_at(i); i++)
        blast_pack_open(blast_built_in_at(i)->source, &pack, NULL);
    int joins = 0;
    for (int i = 0; i < pack.count; i++) {
        const BlastLevel *level = &pack.levels[i];
        BlastGame game = blast_level_start(level);
        BlastAnswer plan = {.move_count = level->solution_length};
        memcpy(plan.moves, level->solution, (size_t)plan.move_count * sizeof *plan.moves);
        BlastNudge nudge = blast_nudge(&game, &plan);
        assert_true(blast_nudge_is_followed(&nudge, &game, plan.moves[0]));
        if (!nudge.joins)
            continue;
        joins++;
        unsigned elements = 0;
        for (int y = 0; y < game.map.height; y++)
            for (int x = 0; x < game.map.width; x++)
                elements |= (unsigned)nudge.cells.has[y][x] << game.map.cells[y][x];
        assert_int_equal(elements & (elements - 1), 0);
    }
    assert_true(joins > pack.count / 2);
    blast_pack_free(&pack);
}

static void hints_keep_to_one_plan_on_the_largest_map(void **unused)
{
    Harness game;
    start_with_large_map(&game, 99, 2);
    harness_keys(&game, "H");
    harness_wait(&game, 1);
    harness_finish_jobs(&game);
    assert_true(scene_in(&game)->hints.here.has_nudge);
    for (int left = moves_in_plan(&game); left > 0; left--) {
        harness_keys(&game, "H H");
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
    assert_true(blast_level_is_passed(game.app->progress, scene_in(&game)->open.pack.levels));
    harness_close(&game);
}

static void a_lost_game_is_told_and_one_key_undoes_the_mistake(void **unused)
{
    Harness game;
    start_with_levels(&game, TIGHT);
    harness_keys(&game, "W");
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
    harness_keys(&game, "W W");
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

static void the_warning_is_unasked_only_in_two_chapters_until_chosen(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    const Action *warn = shell_find_action(game.app, "warn");
    type_code_of(&game, 20);
    assert_true(shell_action_checked(game.app, warn));
    type_code_of(&game, 21);
    assert_false(shell_action_checked(game.app, warn));
    assert_false(is_searching(&game));
    harness_act(&game, "fans", NULL);
    assert_false(shell_action_checked(game.app, warn));
    harness_keys(&game, "W");
    harness_act(&game, "built-in", NULL);
    assert_true(shell_action_checked(game.app, warn));
    harness_close(&game);
}

static void can_i_still_win_is_answered_and_is_no_help(void **unused)
{
    Harness game;
    start_with_levels(&game, TIGHT);
    press_and_wait(&game, "A");
    assert_string_equal(game.screen.view.status, "Yes, you can still win.");
    assert_false(scene_in(&game)->hints.here.has_nudge);
    press_and_wait(&game, "Enter");
    assert_int_equal(game.screen.view.status_tone, TONE_PLAIN);
    press_and_wait(&game, "A");
    assert_has(game.screen.view.status, "No way to win now.");
    harness_keys(&game, "B");
    play(&game, "1,2 1,3 2,3 3,3 4,3");
    assert_int_equal(best_of(&game), 5);
    harness_close(&game);
}

static void a_search_that_finds_nothing_offers_the_last_winnable_position(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    type_code_of(&game, 101);
    play_solution(&game, 0, 1);
    BlastGame winnable = *blast_current_game(&scene_in(&game)->current);
    for (Cell cell = {0, 18}; scene_in(&game)->games.history.at < 5; cell.x++)
        blast_scene_select(game.app->scene, game.app, cell);
    harness_wait(&game, 0);
    harness_keys(&game, "H");
    /* As when both searches end with no answer, which no test may wait for. */
    BlastHints *hints = &((BlastScene *)game.app->scene)->hints;
    blast_hint_search_stop(&hints->search, game.app);
    blast_known_set_effort(&hints->known, &hints->here.game, BLAST_SEARCHED_LONG);
    game.app->kind->update(game.app);
    harness_look(&game);
    assert_string_equal(game.screen.view.status, "No plan found. It was winnable 4 moves ago.");
    harness_keys(&game, "B");
    assert_true(blast_games_equal(&winnable, blast_current_game(&scene_in(&game)->current)));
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
    assert_false(blast_hints_tell_loss(&scene_in(&game)->hints));
    harness_keys(&game, "H Enter");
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
        cmocka_unit_test(a_hint_comes_in_two_steps_and_following_it_is_help),
        cmocka_unit_test(a_first_step_is_help_only_if_it_is_followed),
        cmocka_unit_test(a_hint_is_help_after_undo_and_after_a_stopped_solution),
        cmocka_unit_test(with_nothing_to_join_a_hint_says_where_to_look),
        cmocka_unit_test(every_nudge_fits_its_plan),
        cmocka_unit_test(the_warning_is_unasked_only_in_two_chapters_until_chosen),
        cmocka_unit_test(can_i_still_win_is_answered_and_is_no_help),
        cmocka_unit_test(a_search_that_finds_nothing_offers_the_last_winnable_position),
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
