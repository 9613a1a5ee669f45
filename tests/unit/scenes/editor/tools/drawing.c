#include <string.h>

#include "scenes/editor/desk.h"

#define EMPTY "bombs: 1\n....\n....\n....\n"

static void each_tool_draws_by_pointer_and_a_stroke_is_one_step(void **unused)
{
    Harness desk;
    desk_open(&desk, EMPTY);
    desk_drag(&desk, BUTTON_LEFT, (Cell){0, 2}, (Cell){9, 2});
    assert_map(&desk, "..../..../1111");
    harness_keys(&desk, "R 7");
    desk_drag(&desk, BUTTON_LEFT, (Cell){2, 1}, (Cell){1, 0});
    harness_keys(&desk, "F 3");
    desk_drag(&desk, BUTTON_LEFT, (Cell){0, 0}, (Cell){0, 0});
    harness_keys(&desk, "E");
    desk_drag(&desk, BUTTON_LEFT, (Cell){1, 0}, (Cell){1, 2});
    assert_map(&desk, "3.=./3.=./1.11");
    harness_keys(&desk, "F");
    desk_drag(&desk, BUTTON_RIGHT, (Cell){2, 2}, (Cell){2, 2});
    assert_map(&desk, "3.=./3.=./1...");
    harness_keys(&desk, "U U U U");
    assert_map(&desk, "..../..../1111");
    harness_close(&desk);
}

static void the_keyboard_alone_draws_and_escape_drops_a_rectangle(void **unused)
{
    Harness desk;
    desk_open(&desk, EMPTY);
    harness_keys(&desk, "2 Shift+Right Down R > Enter Right Down Enter End Enter Up");
    assert_map(&desk, "22../.>>>/.>>>");
    harness_keys(&desk, "Escape");
    assert_map(&desk, "22../.>>./.>>.");
    harness_close(&desk);
}

static void a_moved_selection_uncovers_what_it_passed_over(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 1\n123.\n");
    harness_keys(&desk, "S Enter Enter Ctrl+Right Ctrl+Right");
    assert_map(&desk, ".21.");
    desk_drag(&desk, BUTTON_LEFT, (Cell){2, 0}, (Cell){8, 0});
    assert_map(&desk, ".231");
    harness_close(&desk);
}

static void a_half_is_copied_as_rows_then_pasted_and_mirrored(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 1\n>...\n12..\n");
    harness_keys(&desk, "S Shift+Right Shift+Down Ctrl+C End Ctrl+V M");
    assert_string_equal(desk.clipboard.data, ">.\n12\n");
    assert_map(&desk, ">..</1221");
    harness_keys(&desk, "Ctrl+X");
    assert_map(&desk, ">.../12..");
    harness_close(&desk);
}

static void pasting_grows_the_map_and_bad_text_changes_nothing(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 1\n1\n");
    harness_act(&desk, "paste", "23\r\n.4");
    assert_map(&desk, "23/14");
    harness_act(&desk, "paste", "11\n1x\n");
    assert_card(&desk, "Nothing was pasted");
    assert_non_null(strstr(desk.screen.view.card.body, "line 2, column 2"));
    assert_pack(&desk, "bombs: 1\n23\n14\n");
    harness_close(&desk);
}

static void paste_reads_and_notes_what_open_does(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 1\n1\n");
    harness_act(&desk, "paste", "[\"RG\",\n \"GB\"]\n");
    assert_map(&desk, "12/23");
    assert_non_null(strstr(buffer_text(&desk.toasts), "R = 1, G = 2, B = 3"));
    harness_act(&desk, "paste", "###\n##.\n");
    assert_non_null(strstr(desk.screen.view.card.body, "Pentamino"));
    harness_close(&desk);
}

static void resizing_keeps_the_floor_and_refuses_a_size_out_of_range(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 1\n12\n34\n");
    desk_answer(&desk, "Z", "38x2");
    assert_card(&desk, "Size");
    desk_answer(&desk, "", " 1 × 3 ");
    assert_map(&desk, "./1/3");
    harness_close(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tool_draws_by_pointer_and_a_stroke_is_one_step),
        cmocka_unit_test(the_keyboard_alone_draws_and_escape_drops_a_rectangle),
        cmocka_unit_test(a_moved_selection_uncovers_what_it_passed_over),
        cmocka_unit_test(a_half_is_copied_as_rows_then_pasted_and_mirrored),
        cmocka_unit_test(pasting_grows_the_map_and_bad_text_changes_nothing),
        cmocka_unit_test(paste_reads_and_notes_what_open_does),
        cmocka_unit_test(resizing_keeps_the_floor_and_refuses_a_size_out_of_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
