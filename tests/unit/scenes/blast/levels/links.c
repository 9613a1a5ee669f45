#include "base/random.h"
#include "scenes/blast/player.h"
#include "ui/sharing.h"

#define OTHER_LEVEL "bombs: 2\n12\n"

static void start_playing(Harness *harness, const char *levels)
{
    open_with_levels(harness, levels);
    assert_true(harness_act(harness, "start", NULL));
}

static void a_link_holds_the_levels_start_without_its_solution(void **state)
{
    Harness harness;
    start_playing(&harness, "chapter: One\ntitle: Two\nsolution: 1,1 2,1\n" OTHER_LEVEL);
    play(&harness, "1,1");
    assert_shares(&harness, "title: Two\n" OTHER_LEVEL);
    harness_close(&harness);
}

static void a_generated_puzzle_is_shared_too(void **state)
{
    Harness harness;
    start_playing(&harness, OTHER_LEVEL);
    harness_act(&harness, "new-puzzle", NULL);
    harness_act(&harness, "make-puzzle", "1");
    harness_finish_jobs(&harness);
    assert_string_equal(harness.screen.view.subtitle, "New Puzzle");
    uint64_t key = blast_level_key(scene_in(&harness)->current.level);
    harness_act(&harness, "open-link", share(&harness));
    assert_string_equal(harness.screen.view.subtitle, "Shared Level");
    assert_int_equal(blast_level_key(scene_in(&harness)->current.level), key);
    assert_null(scene_in(&harness)->current.level->solution);
    assert_true(harness_act(&harness, "last-puzzle", NULL));
    harness_close(&harness);
}

static void a_version_1_link_opens_and_is_kept_across_a_restart(void **state)
{
    Harness harness;
    open_with_file(&harness, NULL);
    follow_pinned_link(&harness, TEST_DATA "/links/blast-1");
    assert_position(&harness, ORDER_START);
    play(&harness, "2,1");
    harness_restart(&harness);
    harness_act(&harness, "start", NULL);
    assert_string_equal(harness.screen.view.name, PINNED_TITLE);
    play(&harness, "1,3 3,2");
    assert_card(&harness, CARD_BANNER, "Puzzle solved!");
    harness_close(&harness);
}

static void the_pack_and_the_shared_level_both_wait(void **state)
{
    Harness harness;
    start_playing(&harness, OTHER_LEVEL);
    assert_false(harness_act(&harness, "shared-level", NULL));
    play(&harness, "1,1");
    follow_link_to(&harness, ORDER_LEVEL);
    harness_keys(&harness, "L");
    shell_choose(harness.app, 0);
    assert_position(&harness, "1 1 .2");
    assert_true(harness_act(&harness, "shared-level", NULL));
    assert_position(&harness, ORDER_START);
    harness_close(&harness);
}

static void a_bad_link_says_what_is_wrong_and_changes_nothing(void **state)
{
    char long_link[LINK_MAX_LENGTH + 2] = "";
    memset(long_link, '1', LINK_MAX_LENGTH + 1);
    const char *const cases[][2] = {{"", "cut short"},
                                    {"101060cc1r06yr3m0zg9", "cut short"},
                                    {"101060cc1r06yr3m0zg9g6w4jmhyc12g0", "altered"},
                                    {"201070cc1r06yr3m0zg9g6w4jmhw7ya9", "newer version"},
                                    {long_link, "too long"}};
    const char *const texts[] = {"", "11\n", ORDER_LEVEL OTHER_LEVEL, "\1"};
    Harness harness;
    start_playing(&harness, OTHER_LEVEL);
    follow_link_to(&harness, ORDER_LEVEL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        harness_act(&harness, "open-link", cases[i][0]);
        assert_told(&harness, cases[i][1]);
    }
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        follow_link_to(&harness, texts[i]);
        assert_told(&harness, "does not hold a level");
    }
    harness_act(&harness, "shared-level", NULL);
    assert_position(&harness, ORDER_START);
    harness_close(&harness);
}

static void a_level_too_large_for_a_link_is_not_shared(void **state)
{
    Random random = {1};
    Buffer level = {0};
    buffer_add_text(&level, "title: ");
    for (int i = 0; i < 1000; i++)
        buffer_add_char(&level, (char)('#' + random_below(&random, 90)));
    buffer_add_text(&level, "\n" OTHER_LEVEL);
    Harness harness;
    start_playing(&harness, level.data);
    harness_act(&harness, "share", NULL);
    assert_told(&harness, "would be too long");
    assert_int_equal(harness.shared.length, 0);
    harness_close(&harness);
    buffer_free(&level);
}

static void paste_takes_a_link_and_says_what_else_it_found(void **state)
{
    Harness harness;
    start_playing(&harness, OTHER_LEVEL);
    shell_paste(harness.app, "paste", "https://example.org/#pentamino/1");
    harness_look(&harness);
    assert_told(&harness, "is for Pentamino");
    buffer_add_text(&harness.clipboard, "pentablast:blast/101060cc1r06yr3m0zg9g6w4jmhyc12g");
    harness_keys(&harness, "Ctrl+V");
    assert_position(&harness, "1 0 11");
    harness_close(&harness);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_holds_the_levels_start_without_its_solution),
        cmocka_unit_test(a_generated_puzzle_is_shared_too),
        cmocka_unit_test(a_version_1_link_opens_and_is_kept_across_a_restart),
        cmocka_unit_test(the_pack_and_the_shared_level_both_wait),
        cmocka_unit_test(a_bad_link_says_what_is_wrong_and_changes_nothing),
        cmocka_unit_test(a_level_too_large_for_a_link_is_not_shared),
        cmocka_unit_test(paste_takes_a_link_and_says_what_else_it_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
