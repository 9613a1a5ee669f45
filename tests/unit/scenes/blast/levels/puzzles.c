#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/formats/pack_file.h"
#include "blast/generator/generator.h"
#include "scenes/blast/player.h"

static uint64_t level_key(const Harness *game)
{
    return blast_level_key(scene_in(game)->current.level);
}

static void ask_for_puzzle(Harness *game, const char *difficulty)
{
    harness_keys(game, "N");
    shell_press_card_button(game->app, 0, difficulty);
    harness_look(game);
}

static void make_puzzle(Harness *game, const char *difficulty)
{
    ask_for_puzzle(game, difficulty);
    harness_finish_jobs(game);
}

static void a_new_puzzle_is_resumed_and_its_result_kept(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    make_puzzle(&game, "2");
    assert_string_equal(harness_stat(&game, "Difficulty"), "2");
    uint64_t key = level_key(&game);
    play_solution(&game, 0, 1);
    harness_restart(&game);
    harness_keys(&game, "Enter");
    assert_true(level_key(&game) == key);
    play_solution(&game, 1, BLAST_MAX_CELLS);
    assert_card(&game, CARD_BANNER, "Puzzle solved!");
    harness_restart(&game);
    harness_keys(&game, "Enter");
    assert_string_equal(harness_stat(&game, "My Best"), harness_stat(&game, "Blasts"));

    harness_keys(&game, "Enter");
    assert_string_equal(game.screen.view.card.entry_text, "2");
    make_puzzle(&game, "");
    assert_string_equal(harness_stat(&game, "Difficulty"), "2");
    assert_true(level_key(&game) != key);
    harness_close(&game);
}

static void a_wrong_difficulty_is_refused_and_escape_cancels_the_making(void **unused)
{
    Harness game;
    start_with_levels(&game, ORDER_LEVEL);
    ask_for_puzzle(&game, "11");
    assert_has(game.screen.view.card.body, "must be a number from 1 to 10");
    shell_press_card_button(game.app, 0, "10");
    harness_look(&game);
    assert_card(&game, CARD_DIALOG, "Making a puzzle…");
    harness_keys(&game, "Escape");
    harness_finish_jobs(&game);
    harness_keys(&game, "Enter");
    assert_position(&game, ORDER_START);
    harness_close(&game);
}

static void a_puzzle_and_the_pack_both_keep_their_games(void **unused)
{
    Harness game;
    start_with_levels(&game, ORDER_LEVEL);
    play(&game, "2,1");
    make_puzzle(&game, "1");
    play_solution(&game, 0, 1);
    type_code_of(&game, 1);
    assert_position(&game, "0 1 .../..2/*=2");
    harness_restart(&game);
    assert_true(harness_act(&game, "last-puzzle", NULL));
    assert_string_equal(game.screen.view.subtitle, "New Puzzle");
    assert_string_equal(harness_stat(&game, "Blasts"), "1");
    harness_close(&game);
}

static void assert_daily_puzzle_is_todays(Harness *game)
{
    int before = platform_today();
    harness_keys(game, "D");
    harness_finish_jobs(game);
    int date = scene_in(game)->puzzles.kept[BLAST_DAILY_PUZZLE].difficulty_or_date;
    assert_in_range(date, before, platform_today());
    BlastPuzzle puzzle;
    blast_generate(&(BlastRecipe){(uint64_t)date, 6, 11, 8}, NULL, &puzzle);
    assert_memory_equal(&scene_in(game)->current.level->map, &puzzle.map, sizeof puzzle.map);
}

static void the_daily_puzzle_follows_the_local_date(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    /* These zones are a whole day apart. */
    setenv("TZ", "WEST+12", 1);
    assert_daily_puzzle_is_todays(&game);
    uint64_t yesterdays = level_key(&game);
    setenv("TZ", "EAST-12", 1);
    assert_daily_puzzle_is_todays(&game);
    assert_true(level_key(&game) != yesterdays);
    harness_close(&game);
}

static void a_kept_puzzle_that_is_no_level_is_damage(void **unused)
{
    const char *texts[] = {"", "5", "0 bombs: 1\n1\n", "11 bombs: 1\n1\n", "5 bombs: 1\n.\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        KeyValues values = {0};
        BlastPuzzles puzzles = {0};
        const BlastKeptPuzzle *in_play = NULL;
        key_values_add(&values, "new-puzzle", "%s", texts[i]);
        assert_false(blast_puzzles_load(&puzzles, &values, &in_play));
        blast_puzzles_free(&puzzles);
        key_values_free(&values);
    }
}

static void the_editor_gets_the_puzzle_and_what_it_saved_is_kept(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    make_puzzle(&game, "1");
    harness_keys(&game, "Ctrl+E");
    const char *path = game.started + strlen("blast-editor ");
    BlastPack pack = {0};
    blast_pack_open(path, &pack, NULL);
    assert_int_equal(pack.count, 1);
    assert_true(blast_level_key(&pack.levels[0]) == level_key(&game));
    blast_pack_free(&pack);

    assert_int_equal(platform_write_file(path, "edited", 6), 0);
    harness_keys(&game, "Ctrl+E");
    Buffer text = {0};
    assert_int_equal(platform_read_file(path, 100, &text), 0);
    assert_string_equal(buffer_text(&text), "edited");
    buffer_free(&text);
    harness_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_puzzle_is_resumed_and_its_result_kept),
        cmocka_unit_test(a_wrong_difficulty_is_refused_and_escape_cancels_the_making),
        cmocka_unit_test(a_puzzle_and_the_pack_both_keep_their_games),
        cmocka_unit_test(the_daily_puzzle_follows_the_local_date),
        cmocka_unit_test(a_kept_puzzle_that_is_no_level_is_damage),
        cmocka_unit_test(the_editor_gets_the_puzzle_and_what_it_saved_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
