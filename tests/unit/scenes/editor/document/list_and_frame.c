#include <string.h>

#include "scenes/editor/desk.h"

#define THREE "bombs: 1\n1\n\nbombs: 2\n>2\n\nbombs: 3\n33\n"

static void a_dragged_level_takes_the_others_place_in_one_step(void **unused)
{
    Harness desk;
    desk_open(&desk, THREE);
    shell_move_item(desk.app, 2, 3);
    shell_move_item(desk.app, -1, 0);
    assert_false(harness_act(&desk, "undo", NULL));
    shell_move_item(desk.app, 2, 0);
    assert_pack(&desk, "bombs: 3\n33\n\nbombs: 1\n1\n\nbombs: 2\n>2\n");
    harness_keys(&desk, "U");
    assert_pack(&desk, THREE);
    harness_close(&desk);
}

static void each_button_of_a_levels_menu_closes_it(void **unused)
{
    for (int button = 0, count = 1; button < count; button++) {
        Harness desk;
        desk_open(&desk, THREE);
        harness_keys(&desk, "L");
        assert_true(shell_open_item_menu(desk.app, 2));
        harness_look(&desk);
        assert_card(&desk, "Level 3");
        assert_map(&desk, "33");
        count = card_count_buttons(&desk.screen.view.card);
        shell_press_card_button(desk.app, button, NULL);
        harness_look(&desk);
        assert_string_not_equal(desk.screen.view.card.heading, "Level 3");
        assert_false(editor_of(desk.app)->shows_level_menu);
        harness_close(&desk);
    }
}

static void the_map_grows_and_shrinks_on_any_side_and_its_solution_follows(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 1\nsolution: 1,1\n1=\n");
    harness_keys(&desk, "Alt+Shift+Left Alt+Shift+Down Alt+Up Alt+Right");
    assert_pack(&desk, "bombs: 1\nsolution: 2,2\n....\n.1=.\n....\n");
    harness_keys(&desk, "C");
    assert_pack(&desk, "bombs: 1\nsolution: 1,1\n1=\n");
    assert_false(harness_act(&desk, "crop", NULL));
    harness_keys(&desk, "Alt+Shift+Up Alt+Shift+Right Alt+Shift+Right");
    assert_pack(&desk, "bombs: 1\n=\n");
    harness_close(&desk);
}

static void the_resize_tool_has_buttons_at_the_edges_and_draws_nothing(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 2\n2.\n.3\n");
    harness_keys(&desk, "X Enter");
    Rect area = desk.app->area;
    Point middle = rect_centre(area);
    harness_click(&desk, middle);
    harness_click(&desk, (Point){20, middle.y - 20});
    harness_click(&desk, (Point){middle.x + 20, area.height - 20});
    assert_map(&desk, ".2./..3/...");
    harness_click(&desk, (Point){middle.x - 20, 20});
    harness_click(&desk, (Point){area.width - 20, middle.y + 20});
    assert_map(&desk, "../..");
    harness_close(&desk);
}

static void an_export_can_leave_out_the_levels_with_fans(void **unused)
{
    Harness desk;
    desk_open(&desk, THREE);
    assert_false(harness_act(&desk, "leave-out-fans", NULL));
    harness_act(&desk, "save-as", harness_path(&desk, "OUT.LVL"));
    assert_non_null(strstr(desk.screen.view.card.body, "without its 1 level that has fans"));
    harness_keys(&desk, "Right Enter");
    assert_file_is(&desk, "OUT.LVL", "\1\1\1\1\3\2\1\3\3");
    assert_pack(&desk, THREE);
    harness_close(&desk);
}

static void levels_left_out_of_the_packs_own_file_stay_unsaved(void **unused)
{
    Harness desk;
    desk_open_bytes(&desk, "OWN.LVL", "\1\1\1\1\1\2\1\0\2", 9);
    harness_keys(&desk, "PageDown 0 Enter Ctrl+S Right Enter");
    assert_file_is(&desk, "OWN.LVL", "\1\1\1\1");
    assert_string_equal(desk.screen.view.title, "• OWN.LVL");
    harness_keys(&desk, "3 Enter Ctrl+S");
    assert_file_is(&desk, "OWN.LVL", "\1\1\1\1\1\2\1\3\2");
    harness_close(&desk);
}

static void notes_and_credits_are_steps_that_outlive_a_crash(void **unused)
{
    Harness desk;
    desk_open(&desk, "pack: Old\n\nbombs: 1\n1\n");
    desk_answer(&desk, "Ctrl+F2", "Mind the gap.");
    harness_act(&desk, "pack-name", NULL);
    desk_answer(&desk, "", "New");
    harness_act(&desk, "author", NULL);
    desk_answer(&desk, "", " Me ");
    harness_keys(&desk, "U");
    harness_restart(&desk);
    harness_keys(&desk, "Y");
    assert_string_equal(editor_of(desk.app)->document.pack.credits.name, "New");
    assert_string_equal(editor_of(desk.app)->document.pack.credits.author, "Me");
    harness_keys(&desk, "T");
    assert_string_equal(desk.screen.view.details, "Mind the gap.");
    harness_keys(&desk, "T U U U");
    assert_pack(&desk, "pack: Old\n\nbombs: 1\n1\n");
    assert_string_equal(desk.screen.view.title, "pack.blast");
    harness_close(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dragged_level_takes_the_others_place_in_one_step),
        cmocka_unit_test(each_button_of_a_levels_menu_closes_it),
        cmocka_unit_test(the_map_grows_and_shrinks_on_any_side_and_its_solution_follows),
        cmocka_unit_test(the_resize_tool_has_buttons_at_the_edges_and_draws_nothing),
        cmocka_unit_test(an_export_can_leave_out_the_levels_with_fans),
        cmocka_unit_test(levels_left_out_of_the_packs_own_file_stay_unsaved),
        cmocka_unit_test(notes_and_credits_are_steps_that_outlive_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
