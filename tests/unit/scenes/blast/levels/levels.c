#include <string.h>

#include "base/text/utf8.h"
#include "scenes/blast/actions.h"
#include "scenes/blast/level_picker.h"
#include "scenes/blast/player.h"

#define EIGHT_LEVELS                                                                               \
    "bombs: 2\n1\n\nbombs: 2\n2\n\nbombs: 2\n3\n\nbombs: 2\n4\n\nbombs: 2\n5\n\n"                  \
    "bombs: 2\n11\n\nbombs: 2\n22\n\nbombs: 2\n33\n"

static GalleryItem item_of(const Harness *game, int level)
{
    GalleryItem item;
    BLAST_LEVEL_PICKER.describe(game->app, level - 1, &item);
    return item;
}

/* For each level: P passed, o open, - locked. */
static void assert_picker(const Harness *game, const char *expected)
{
    char found[16] = "";
    for (int i = 0; i < BLAST_LEVEL_PICKER.count(game->app); i++) {
        GalleryItem item = item_of(game, i + 1);
        found[i] = "-oP"[item.locked ? 0 : 1 + (item.tone == TONE_GOOD)];
    }
    assert_string_equal(found, expected);
}

static void a_win_opens_the_three_levels_after_it(void **unused)
{
    Harness game;
    start_with_levels(&game, EIGHT_LEVELS);
    assert_picker(&game, "ooo-----");
    harness_keys(&game, "L");
    shell_choose(game.app, 2);
    play(&game, "1,1");
    assert_picker(&game, "ooPooo--");
    harness_close(&game);
}

static void a_level_is_shown_with_its_chapter(void **unused)
{
    Harness game;
    start_with_levels(&game, "bombs: 1\n1\n\nchapter: Up\nbombs: 1\n2\n\nbombs: 1\n3\n");
    assert_string_equal(item_of(&game, 1).section, "");
    assert_string_equal(item_of(&game, 3).section, "Up");
    assert_null(strstr(game.screen.view.subtitle, "·"));
    harness_keys(&game, "L");
    shell_choose(game.app, 2);
    harness_look(&game);
    assert_has(game.screen.view.subtitle, " · Up");
    harness_close(&game);
}

static void a_level_opened_by_its_code_stays_open(void **unused)
{
    Harness game;
    open_with_levels(&game, EIGHT_LEVELS);
    type_code_of(&game, 7);
    assert_position(&game, "2 0 22");
    type_code_of(&game, 1);
    harness_restart(&game);
    assert_picker(&game, "ooo---o-");
    harness_close(&game);
}

static void a_wrong_code_is_explained(void **unused)
{
    Harness game;
    open_with_levels(&game, EIGHT_LEVELS);
    const char *malformed[] = {"", "1234", "123456", "12 45", "-1234"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        type_code(&game, malformed[i]);
        assert_string_equal(game.screen.view.card.body, "A code has five digits.");
    }
    type_code(&game, "00000");
    assert_string_equal(game.screen.view.card.body, "No level in “pack.blast” has the code 00000.");
    assert_string_equal(game.screen.view.card.entry_text, "00000");
    type_code_of(&game, 9);
    assert_card(&game, CARD_DIALOG, "Code");
    assert_has(game.screen.view.card.body, "No level");
    harness_close(&game);
}

static void the_best_result_is_the_fewest_blasts(void **unused)
{
    Harness game;
    start_with_levels(&game, "bombs: 3\n1\n2\n1\n");
    play(&game, "1,1 1,2 1,3");
    harness_finish_jobs(&game);
    assert_string_equal(item_of(&game, 1).caption, "3 blasts; 2 will do");
    harness_keys(&game, "R");
    play(&game, "1,2 1,3");
    assert_has(game.screen.view.card.body, "your best yet");
    harness_keys(&game, "R");
    play(&game, "1,1 1,2 1,3");
    assert_string_equal(harness_stat(&game, "My Best"), "2");
    harness_close(&game);
}

static void results_follow_a_level_to_another_place_and_pack(void **unused)
{
    Harness game;
    start_with_levels(&game, ORDER_LEVEL);
    play(&game, ORDER_SOLUTION);
    harness_act(&game, "open",
                write_levels(&game, "other.blast", "bombs: 1\n5\n\ntitle: New\n" ORDER_LEVEL));
    assert_picker(&game, "oP");
    harness_close(&game);
}

static void every_error_is_shown_and_sound_levels_still_play(void **unused)
{
    for (int error = 1; error <= 9; error++) {
        char path[512];
        char start[16];
        SET_TEXT(path, error < 9 ? SAMPLE("error-%d.lvl") : SAMPLE(""), error);
        SET_TEXT(start, "Error %d:", error);
        Harness game;
        open_with_file(&game, path);
        assert_has(game.screen.view.card.body, start);
        harness_keys(&game, "Enter");
        assert_int_equal(harness_act(&game, "start", NULL), error > 1 && error < 9);
        harness_act(&game, "faults", NULL);
        assert_has(game.screen.view.card.body, start);
        harness_close(&game);
    }
}

static void a_faulty_level_is_skipped_and_its_code_says_so(void **unused)
{
    Harness game;
    open_with_file(&game, SAMPLE("error-6.lvl"));
    harness_keys(&game, "Enter Enter");
    play(&game, ORDER_SOLUTION);
    harness_keys(&game, "Enter");
    assert_string_equal(harness_stat(&game, "Level"), "3");
    assert_picker(&game, "P-P");
    assert_string_equal(item_of(&game, 2).caption, "Damaged: error 6");
    type_code_of(&game, 2);
    assert_has(game.screen.view.card.body, "Level 2 is damaged");
    assert_has(game.screen.view.card.body, "Error 6:");
    harness_close(&game);
}

static void with_nothing_to_play_every_action_is_safe_and_the_menu_offers_levels(void **unused)
{
    Harness game;
    open_with_file(&game, SAMPLE("error-1.lvl"));
    for (const Action *action = BLAST_ACTIONS; action->name; action++) {
        if (strcmp(action->name, "built-in") != 0)
            harness_act(&game, action->name, NULL);
        harness_click(&game, (Point){480, 300});
        harness_draw(&game);
    }
    harness_restart(&game);
    harness_keys(&game, "Enter Enter");
    assert_string_equal(game.screen.view.subtitle, "Campaign · First steps");
    assert_string_equal(harness_stat(&game, "Level"), "1");
    harness_close(&game);
}

static void opening_a_pack_with_nothing_to_play_keeps_the_game(void **unused)
{
    Harness game;
    start_with_levels(&game, ORDER_LEVEL);
    play(&game, "2,1");
    harness_act(&game, "open", SAMPLE("error-1.lvl"));
    assert_has(game.screen.view.card.body, "Error 1:");
    harness_keys(&game, "Enter U");
    assert_position(&game, ORDER_START);
    assert_string_equal(game.screen.view.subtitle, "pack.blast");
    harness_close(&game);
}

static void labels_are_in_title_case_and_help_has_an_icon(void **unused)
{
    Harness game;
    open_with_levels(&game, ORDER_LEVEL);
    const Action *action = NULL;
    for (int i = 0; (action = shell_action_at(game.app, i)); i++) {
        const char *space = strrchr(action->label, ' ');
        assert_in_range((space ? space + 1 : action->label)[0], 'A', 'Z');
    }
    assert_non_null(shell_find_action(game.app, "help")->icon);
    harness_close(&game);
}

static void choosing_a_locked_level_says_how_to_open_it(void **unused)
{
    Harness game;
    open_with_file(&game, NULL);
    harness_keys(&game, "L");
    shell_choose(game.app, 9);
    harness_look(&game);
    assert_int_equal(game.screen.page, PAGE_GALLERY);
    assert_has(buffer_text(&game.toasts), "Level 10 is locked. Pass one of the three before it");
    harness_close(&game);
}

static void a_pack_is_saved_in_either_format_and_fans_are_refused_in_lvl(void **unused)
{
    Harness game;
    open_with_levels(&game, ORDER_LEVEL);
    const char *names[] = {"copy.blast", "COPY.LVL"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        harness_act(&game, "save-as", harness_path(&game, names[i]));
        harness_act(&game, "built-in", NULL);
        harness_act(&game, "open", harness_path(&game, names[i]));
        assert_position(&game, ORDER_START);
    }
    harness_keys(&game, "Ctrl+S");
    assert_string_equal(game.file_suggestion, "COPY.blast");
    harness_act(&game, "fans", NULL);
    harness_keys(&game, "Ctrl+S");
    assert_string_equal(game.file_suggestion, "fans.blast");
    harness_act(&game, "save-as", harness_path(&game, "fans.lvl"));
    assert_string_equal(game.screen.view.card.heading, "The levels cannot be saved");
    harness_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_opens_the_three_levels_after_it),
        cmocka_unit_test(a_level_is_shown_with_its_chapter),
        cmocka_unit_test(a_level_opened_by_its_code_stays_open),
        cmocka_unit_test(a_wrong_code_is_explained),
        cmocka_unit_test(the_best_result_is_the_fewest_blasts),
        cmocka_unit_test(results_follow_a_level_to_another_place_and_pack),
        cmocka_unit_test(every_error_is_shown_and_sound_levels_still_play),
        cmocka_unit_test(a_faulty_level_is_skipped_and_its_code_says_so),
        cmocka_unit_test(with_nothing_to_play_every_action_is_safe_and_the_menu_offers_levels),
        cmocka_unit_test(opening_a_pack_with_nothing_to_play_keeps_the_game),
        cmocka_unit_test(a_pack_is_saved_in_either_format_and_fans_are_refused_in_lvl),
        cmocka_unit_test(labels_are_in_title_case_and_help_has_an_icon),
        cmocka_unit_test(choosing_a_locked_level_says_how_to_open_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
