#include "scenes/editor/desk.h"

#define assert_note(desk, text) assert_string_equal((desk)->screen.view.note, text)

static void the_solver_follows_the_drawing_and_one_key_fits_the_bombs(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 1\n12*3\n");
    assert_note(&desk, "Still searching…");
    desk_wait_for_solver(&desk);
    assert_note(&desk, "Proved impossible with 1 bomb. The least that works is 2 bombs.");
    harness_keys(&desk, "K");
    assert_int_equal(blast_level_solution_blasts(desk_level(&desk)), 3);
    desk_wait_for_solver(&desk);
    assert_note(&desk, "Passable with 2 bombs. 3 blasts are proved best. No bomb is spare.");
    harness_keys(&desk, "2 Enter");
    desk_wait_for_solver(&desk);
    assert_note(&desk,
                "Passable with 2 bombs. 2 blasts are proved best. The least that works is 1 bomb.");
    harness_close(&desk);
}

static void least_bombs_straight_after_an_edit_waits_for_the_solver(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 9\n.23\n");
    harness_keys(&desk, "1 Enter K");
    assert_note(&desk, "Still searching… Looking for the least bombs…");
    desk_wait_for_solver(&desk);
    harness_wait(&desk, 0.1);
    assert_string_equal(harness_stat(&desk, "Bombs"), "3");
    harness_keys(&desk, "2 Enter K 4 Enter Plus");
    desk_wait_for_solver(&desk);
    harness_wait(&desk, 0.1);
    assert_string_equal(harness_stat(&desk, "Bombs"), "4");
    harness_close(&desk);
}

static void an_edit_keeps_a_solution_only_if_it_still_wins(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 1\nsolution: 1,1\n11.\n");
    harness_keys(&desk, "M Alt+Up");
    assert_pack(&desk, "bombs: 1\nsolution: 3,2\n...\n.11\n");
    harness_keys(&desk, "2 Enter");
    assert_pack(&desk, "bombs: 1\n2..\n.11\n");
    harness_close(&desk);
}

static void the_solution_plays_itself_and_is_no_unsaved_change(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 2\n1\n2\n1\n");
    desk_wait_for_solver(&desk);
    assert_int_equal(blast_level_solution_blasts(desk_level(&desk)), 2);
    harness_keys(&desk, "H");
    harness_wait(&desk, 2);
    assert_map(&desk, "./1/1");
    harness_wait(&desk, 2);
    assert_note(&desk, "Cleared with 2 blasts. Esc returns to editing.");
    harness_keys(&desk, "Escape Ctrl+Q");
    assert_map(&desk, "1/2/1");
    assert_true(desk.quit);
    harness_close(&desk);
}

static void a_play_test_leaves_the_map_alone_and_its_win_is_kept(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 2\n12\n");
    harness_keys(&desk, "T Enter U Right Enter");
    assert_map(&desk, "1.");
    harness_keys(&desk, "Left Enter T");
    assert_pack(&desk, "bombs: 2\nsolution: 2,1 1,1\n12\n");
    harness_close(&desk);
}

static void generate_adds_a_solved_level_of_the_same_size_or_is_cancelled(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 1\n1....\n.....\n.....\n.....\n");
    desk_answer(&desk, "G", "2");
    harness_keys(&desk, "Escape");
    harness_finish_jobs(&desk);
    assert_string_equal(desk.screen.view.subtitle, "Level 1 of 1");
    desk_answer(&desk, "G", NULL);
    harness_finish_jobs(&desk);
    assert_string_equal(desk.screen.view.subtitle, "Level 2 of 2");
    assert_string_equal(harness_stat(&desk, "Width"), "5");
    assert_true(blast_level_solution_blasts(desk_level(&desk)) > 0);
    harness_close(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_follows_the_drawing_and_one_key_fits_the_bombs),
        cmocka_unit_test(least_bombs_straight_after_an_edit_waits_for_the_solver),
        cmocka_unit_test(an_edit_keeps_a_solution_only_if_it_still_wins),
        cmocka_unit_test(the_solution_plays_itself_and_is_no_unsaved_change),
        cmocka_unit_test(a_play_test_leaves_the_map_alone_and_its_win_is_kept),
        cmocka_unit_test(generate_adds_a_solved_level_of_the_same_size_or_is_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
