#include <string.h>

#include "base/date.h"
#include "base/platform.h"
#include "blast/formats/pack_file.h"
#include "scenes/blast/player.h"

static void assert_menu(const Harness *game, const char *start, const char *end)
{
    Buffer labels = {0};
    for (const CardButton *button = game->screen.view.card.buttons; button->action; button++)
        buffer_printf(&labels, "%s|", button->label);
    assert_memory_equal(labels.data, start, strlen(start));
    assert_string_equal(labels.data + labels.length - strlen(end), end);
    buffer_free(&labels);
}

static void the_title_offers_more_than_the_classic_menu(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    assert_menu(&game, "Start|Code|About|Quit|Daily Puzzle|Campaign|Levels with Fans|",
                "How to Play|");
    harness_keys(&game, "Down Down Right Enter");
    assert_string_equal(game.screen.view.subtitle, "Levels with Fans");
    type_code_of(&game, 5);
    assert_has(buffer_text(&game.toasts), "The code opened level 5 of “Levels with Fans”.");
    harness_restart(&game);
    assert_menu(&game, "Continue|Start|Code|About|Quit|Daily Puzzle|", "How to Play|");
    harness_keys(&game, "Enter");
    assert_string_equal(harness_stat(&game, "Level"), "5");
    harness_keys(&game, "Escape Down Enter");
    assert_string_equal(harness_stat(&game, "Level"), "1");
    harness_keys(&game, "Escape F9 Down Down Down Down Down Enter");
    assert_int_equal(scene_in(&game)->screen, BLAST_SCREEN_CODE);
    harness_close(&game);
}

static void teaching_levels_and_chapter_openers_say_their_idea_and_openers_are_open(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    type_code_of(&game, 4);
    assert_has(game.screen.view.note, "Select a bomb on the map to take it");
    harness_keys(&game, "L");
    const BlastPack *pack = &scene_in(&game)->open.pack;
    for (int i = 0; i < pack->count; i++) {
        bool opens_chapter = *pack->levels[i].chapter;
        assert_int_equal(pack->levels[i].note != NULL, i < 10 || opens_chapter);
        assert_int_equal(shown_item(&game, i).locked, i >= 4 && !opens_chapter);
    }
    harness_close(&game);
}

static void the_picker_has_a_tab_for_each_built_in_pack(void **unused)
{
    Harness game;
    start_with_levels(&game, "pack: Lunch\nauthor: A cook\n" ORDER_LEVEL);
    assert_string_equal(game.screen.view.subtitle, "Lunch");
    harness_keys(&game, "L");
    assert_string_equal(game.screen.view.subtitle, "Lunch · A cook · 0/1 passed · ★ 0/3");
    for (int i = 0; blast_built_in_at(i); i++) {
        assert_true(harness_act(&game, game.screen.view.palette[i], NULL));
        assert_int_equal(game.screen.page, PAGE_GALLERY);
        assert_has(game.screen.view.subtitle, blast_built_in_at(i)->name);
    }
    harness_close(&game);
}

static void the_end_of_the_campaign_leads_on_to_the_fans(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    type_code_of(&game, 101);
    play_solution(&game, 0, BLAST_MAX_CELLS);
    harness_keys(&game, "Enter");
    assert_card(&game, CARD_BANNER, "The end");
    harness_keys(&game, "Enter");
    assert_string_equal(game.screen.view.subtitle, "Levels with Fans");
    assert_string_equal(harness_stat(&game, "Level"), "1");
    harness_close(&game);
}

static void win_day(Harness *game, int days_ago)
{
    harness_keys(game, "Shift+D");
    choose(game, days_ago);
    harness_finish_jobs(game);
    assert_string_equal(harness_stat(game, "Date"),
                        date_text(date_days_before(platform_today(), days_ago)).text);
    play_solution(game, 0, BLAST_MAX_CELLS);
}

static void daily_wins_fill_the_archive_and_can_be_shared(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    assert_false(harness_act(&game, "share-result", NULL));
    win_day(&game, 1);
    win_day(&game, 0);
    assert_has(game.screen.view.card.body, "1 day in a row");
    harness_keys(&game, "Enter");
    assert_has(buffer_text(&game.clipboard), "⬜🟦🟩 1 day in a row");
    harness_restart(&game);
    harness_keys(&game, "Shift+D");
    assert_has(shown_item(&game, 1).caption, "blasts · on another day");
    assert_has(game.screen.view.subtitle, "2 of 36");
    harness_close(&game);
}

static void an_unfinished_game_can_be_discarded_in_play_or_not(void **unused)
{
    Harness game;
    start_with_levels(&game, "bombs: 2\n12\n\nbombs: 2\n34\n");
    play(&game, "1,1");
    type_code_of(&game, 2);
    play(&game, "1,1");
    harness_keys(&game, "G");
    for (int left = 2; left > 0; left--) {
        shell_open_item_menu(game.app, left - 1);
        harness_keys(&game, "Escape");
        assert_int_equal(game.screen.gallery->count(game.app), left);
        shell_open_item_menu(game.app, left - 1);
        assert_true(harness_act(&game, "discard-game", NULL));
        assert_position(&game, left == 2 ? "1 1 .4" : "2 0 34");
    }
    harness_restart(&game);
    harness_keys(&game, "G");
    assert_int_equal(game_store_games(scene_in(&game)->games.store)->count, 0);
    harness_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_offers_more_than_the_classic_menu),
        cmocka_unit_test(teaching_levels_and_chapter_openers_say_their_idea_and_openers_are_open),
        cmocka_unit_test(the_picker_has_a_tab_for_each_built_in_pack),
        cmocka_unit_test(the_end_of_the_campaign_leads_on_to_the_fans),
        cmocka_unit_test(daily_wins_fill_the_archive_and_can_be_shared),
        cmocka_unit_test(an_unfinished_game_can_be_discarded_in_play_or_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
