#include <string.h>

#include "scenes/editor/desk.h"

#define STRIPES "bombs: 6\n123451\n123451\n"
#define TOWER "bombs: 2\n1.\n1.\n2.\n1=\n"
#define HOPELESS "bombs: 2\n123\n"

#define assert_details(desk, text) assert_string_equal((desk)->screen.view.details, text)
#define assert_caption(desk, index, text) assert_string_equal(desk_item(desk, index).caption, text)

static void wait_for_pack_check(Harness *desk)
{
    for (int i = 0; i < 4; i++) {
        harness_wait(desk, 0.5);
        harness_finish_jobs(desk);
    }
}

static void the_words_follow_the_drawing_and_stripes_get_no_praise(void **unused)
{
    Harness desk;
    desk_open(&desk, STRIPES "\n" TOWER);
    desk_wait_for_solver(&desk);
    assert_details(&desk, "It cannot be lost, so it is not yet a puzzle. Make the order of the "
                          "moves matter, or try Suggest.");
    assert_int_equal(desk.screen.view.note_tone, TONE_PLAIN);
    harness_keys(&desk, "PageDown");
    assert_details(&desk, "");
    desk_wait_for_solver(&desk);
    assert_details(&desk, "Easy: 3 of 10. First moves that can win: 1 of 3. Always blasting the "
                          "largest group loses. Random play wins 33% of games. Bridges that make "
                          "no difference: 2,4.");
    assert_int_equal(desk.screen.view.note_tone, TONE_GOOD);
    harness_keys(&desk, "Minus");
    desk_wait_for_solver(&desk);
    assert_details(&desk, "");
    harness_close(&desk);
}

static void first_moves_are_marked_only_on_request(void **unused)
{
    Harness desk;
    desk_open(&desk, TOWER);
    int plain = harness_draw(&desk);
    desk_wait_for_solver(&desk);
    assert_int_equal(harness_draw(&desk), plain);
    harness_keys(&desk, "W");
    /* The fading, and the two discs under one tick. */
    assert_int_equal(harness_draw(&desk), plain + 3);
    harness_close(&desk);
}

static void a_suggestion_keeps_a_win_and_is_one_step_to_undo(void **unused)
{
    Harness desk;
    desk_open(&desk, "title: Stripes\nbombs: 3\n123\n123\n123\n");
    harness_keys(&desk, "J Escape");
    harness_finish_jobs(&desk);
    assert_int_equal(desk.screen.page, PAGE_SCENE);
    harness_keys(&desk, "J");
    harness_finish_jobs(&desk);
    assert_int_equal(desk.screen.page, PAGE_GALLERY);
    GalleryItem item;
    desk.screen.gallery->describe(desk.app, 0, &item);
    assert_string_equal(item.section, "Harder");
    shell_choose(desk.app, 0);
    assert_true(blast_level_solution_blasts(desk_level(&desk)) > 0);
    assert_string_equal(desk_level(&desk)->title, "Stripes");
    desk_wait_for_solver(&desk);
    assert_non_null(strstr(desk.screen.view.details, " of 10."));
    harness_keys(&desk, "U");
    assert_map(&desk, "123/123/123");
    assert_false(harness_act(&desk, "undo", NULL));
    harness_close(&desk);
}

static void the_list_gives_a_verdict_on_every_level_in_words(void **unused)
{
    Buffer text = {0};
    buffer_add_text(&text, STRIPES "\nbombs: 0\n1\n\nbombs: 1\n=\n");
    for (int bombs = 1; bombs <= 14; bombs++)
        buffer_printf(&text, "\nbombs: 1\n%.*s\n", bombs + 1, "121212121212121");
    buffer_add_text(&text, "\n" TOWER);
    Harness desk;
    desk_open(&desk, text.data);
    assert_caption(&desk, 17, "Checking…");
    unsigned revision = desk.screen.view.side_list.revision;
    wait_for_pack_check(&desk);
    assert_int_not_equal(desk.screen.view.side_list.revision, revision);
    assert_caption(&desk, 0, "Cannot be lost");
    assert_caption(&desk, 1, "No bombs");
    assert_caption(&desk, 2, "No blocks");
    assert_caption(&desk, 16, "Impossible");
    assert_caption(&desk, 17, "Difficulty 3");
    shell_move_item(desk.app, 17, 0);
    assert_caption(&desk, 0, "Difficulty 3");
    buffer_free(&text);
    harness_close(&desk);
}

static void a_search_that_decided_nothing_never_hides_one_that_did(void **unused)
{
    Harness desk;
    desk_open(&desk, TOWER);
    PackCheck *check = &editor_to_change(desk.app)->pack_check;
    uint64_t key = blast_level_key(desk_level(&desk));
    const Verdict verdicts[] = {{key, BLAST_UNKNOWN, 5},
                                {key, BLAST_SOLVED, 4, 8, .is_estimate = true},
                                {key, BLAST_UNKNOWN, 6}};
    const char *const captions[] = {"Unproved", "Difficulty ≈ 8", "Difficulty ≈ 8"};
    for (size_t i = 0; i < COUNT_OF(verdicts); i++) {
        pack_check_receive(check, (JobReply){JOB_ANSWER, &verdicts[i], sizeof *verdicts});
        assert_caption(&desk, 0, captions[i]);
    }
    harness_close(&desk);
}

static void saving_names_an_impossible_level_even_before_it_is_checked(void **unused)
{
    Harness desk;
    desk_open(&desk, TOWER "\n" HOPELESS);
    harness_keys(&desk, "Ctrl+S");
    wait_for_pack_check(&desk);
    assert_string_equal(desk.toasts.data,
                        "Saved as “pack.blast”.\nSaved. Level 2 cannot be won.\n");
    harness_keys(&desk, "Minus");
    wait_for_pack_check(&desk);
    harness_keys(&desk, "Ctrl+Q");
    assert_string_equal(desk.screen.view.card.body,
                        "“pack.blast” has unsaved changes. Level 1 and 1 other cannot be won.");
    harness_close(&desk);
}

static void play_in_blast_hands_over_the_level_as_it_stands(void **unused)
{
    Harness desk;
    desk_open(&desk, TOWER "\ntitle: Second\nbombs: 1\n11\n");
    harness_keys(&desk, "PageDown Plus Shift+F5");
    const char *copy = "pentablast/from-the-editor.blast";
    assert_memory_equal(desk.started, "blast ", 6);
    assert_string_equal(desk.started + 6, harness_path(&desk, copy));
    assert_file_is(&desk, copy, "title: Second\nbombs: 2\n11\n");
    harness_close(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_words_follow_the_drawing_and_stripes_get_no_praise),
        cmocka_unit_test(first_moves_are_marked_only_on_request),
        cmocka_unit_test(a_suggestion_keeps_a_win_and_is_one_step_to_undo),
        cmocka_unit_test(the_list_gives_a_verdict_on_every_level_in_words),
        cmocka_unit_test(a_search_that_decided_nothing_never_hides_one_that_did),
        cmocka_unit_test(saving_names_an_impossible_level_even_before_it_is_checked),
        cmocka_unit_test(play_in_blast_hands_over_the_level_as_it_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
