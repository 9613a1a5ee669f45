#include <stdio.h>

#include "base/platform.h"
#include "blast/formats/level_text_write.h"
#include "scenes/blast/blast_app.h"
#include "scenes/blast/player.h"
#include "ui/sharing.h"

#define THREE_LEVELS "bombs: 2\n1\n\nbombs: 2\n2\n\nbombs: 2\n3\n"

static void reach_level_47(Harness *game)
{
    open_with_file(game, NULL);
    type_code_of(game, 45);
    for (int level = 45; level < 47; level++) {
        play_solution(game, 0, BLAST_MAX_CELLS);
        assert_true(harness_act(game, "next", NULL));
    }
    harness_wait(game, 1);
}

static void assert_campaign_opens_at(Harness *game, const char *level)
{
    assert_true(harness_act(game, "built-in", NULL));
    assert_string_equal(harness_stat(game, "Level"), level);
}

static void each_pack_keeps_its_place(void **unused)
{
    Harness game;
    reach_level_47(&game);
    harness_keys(&game, "D");
    harness_finish_jobs(&game);
    assert_campaign_opens_at(&game, "47");
    harness_act(&game, "fans", NULL);
    type_code_of(&game, 9);
    harness_restart(&game);
    assert_campaign_opens_at(&game, "47");
    harness_act(&game, "fans", NULL);
    assert_string_equal(harness_stat(&game, "Level"), "9");
    harness_close(&game);
}

static void a_link_to_a_campaign_level_moves_no_place_in_any_window(void **unused)
{
    Harness game;
    Harness other;
    reach_level_47(&game);
    Buffer text = {0};
    blast_text_write_level(&scene_in(&game)->open.pack.levels[79], &text);
    open_window_beside(&other, &game);
    follow_link_to(&other, buffer_text(&text));
    assert_campaign_opens_at(&other, "47");

    follow_link_to(&other, buffer_text(&text));
    harness_wait(&other, 1);
    type_code_of(&game, 50);
    harness_wait(&game, 1);
    assert_campaign_opens_at(&other, "50");
    close_window(&other);
    buffer_free(&text);
    harness_close(&game);
}

static void the_place_follows_its_level_through_an_edit(void **unused)
{
    Harness game;
    start_with_levels(&game, THREE_LEVELS);
    type_code_of(&game, 2);
    harness_act(&game, "open", write_levels(&game, "pack.blast", ORDER_LEVEL THREE_LEVELS));
    assert_string_equal(harness_stat(&game, "Level"), "3");
    harness_act(&game, "open",
                write_levels(&game, "pack.blast", ORDER_LEVEL ORDER_LEVEL "bombs: 2\n22\n"));
    assert_position(&game, "2 0 22");
    harness_act(&game, "open", write_levels(&game, "pack.blast", ORDER_LEVEL));
    assert_position(&game, ORDER_START);
    harness_close(&game);
}

static void leaving_without_choosing_keeps_the_puzzle_on_screen(void **unused)
{
    Harness game;
    start_with_levels(&game, THREE_LEVELS);
    type_code_of(&game, 2);
    follow_link_to(&game, ORDER_LEVEL);
    play(&game, "2,1");
    const char *detours[] = {"L Escape", "C Escape", "C Enter Escape", "N Escape"};
    for (size_t i = 0; i < COUNT_OF(detours); i++) {
        harness_keys(&game, detours[i]);
        assert_card(&game, CARD_NONE, "");
        assert_string_equal(game.screen.view.subtitle, "Shared Level");
        assert_position(&game, "0 1 .../..2/*=2");
    }
    type_code_of(&game, 4);
    assert_string_equal(game.screen.view.subtitle, "Shared Level");
    harness_keys(&game, "Escape L");
    assert_int_equal(game.screen.gallery_selected, 1);
    choose(&game, 2);
    assert_position(&game, "2 0 3");
    harness_keys(&game, "Escape C Escape");
    assert_card(&game, CARD_MENU, "");
    harness_close(&game);
}

static void my_packs_leads_back_to_each_file_from_any_window(void **unused)
{
    Harness game;
    Harness other;
    open_with_file(&game, NULL);
    harness_act(&game, "my-packs", NULL);
    assert_has(buffer_text(&game.toasts), "once you have opened them");
    open_window_beside(&other, &game);
    harness_act(&game, "open", write_levels(&game, "my own.blast", THREE_LEVELS));
    type_code_of(&game, 3);
    harness_act(&game, "open", write_levels(&game, "gone.blast", ORDER_LEVEL));
    harness_act(&game, "open", harness_path(&game, "GONE.blast"));
    harness_act(&game, "open", SAMPLE("error-1.lvl"));
    assert_int_equal(remove(harness_path(&game, "gone.blast")), 0);

    harness_act(&other, "my-packs", NULL);
    assert_int_equal(other.screen.gallery->count(other.app), 2);
    assert_string_equal(shown_item(&other, 0).caption, "File not found");
    assert_string_equal(shown_item(&other, 1).title, "my own.blast");
    assert_string_equal(shown_item(&other, 1).caption, "3 levels");
    choose(&other, 1);
    assert_position(&other, "2 0 3");
    harness_act(&other, "my-packs", NULL);
    choose(&other, 1);
    assert_has(other.screen.view.card.body, "gone.blast");
    assert_position(&other, "2 0 3");
    close_window(&other);
    harness_close(&game);
}

static void a_list_of_packs_of_version_1_still_opens(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    harness_install_state(&game, TEST_DATA "/state/blast-packs", "blast-packs");
    harness_act(&game, "my-packs", NULL);
    assert_string_equal(shown_item(&game, 0).title, "my own.blast");
    harness_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pack_keeps_its_place),
        cmocka_unit_test(a_link_to_a_campaign_level_moves_no_place_in_any_window),
        cmocka_unit_test(the_place_follows_its_level_through_an_edit),
        cmocka_unit_test(leaving_without_choosing_keeps_the_puzzle_on_screen),
        cmocka_unit_test(my_packs_leads_back_to_each_file_from_any_window),
        cmocka_unit_test(a_list_of_packs_of_version_1_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
