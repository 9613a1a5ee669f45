#include "scenes/editor/desk.h"

#define FIRST "title: A\nbombs: 2\n112\n"
#define SECOND "title: B\nbombs: 1\n3\n"
#define THIRD "title: C\nbombs: 1\n44\n"
#define FOURTH "title: D\nbombs: 1\n555\n"

static void levels_are_added_moved_and_deleted_and_all_of_it_undoes(void **unused)
{
    Harness desk;
    desk_open(&desk, FIRST "\n" SECOND);
    harness_keys(&desk, "Ctrl+C Ctrl+PageDown N Ctrl+V");
    assert_pack(&desk, SECOND "\n" FIRST "\nbombs: 3\n...\n\n" FIRST);
    desk_answer(&desk, "Ctrl+M", "1");
    harness_keys(&desk, "Ctrl+End Ctrl+Delete Ctrl+Delete");
    assert_pack(&desk, FIRST "\n" SECOND);
    harness_keys(&desk, "U U U U U U");
    assert_pack(&desk, FIRST "\n" SECOND);
    assert_string_equal(desk.screen.view.title, "pack.blast");
    harness_close(&desk);
}

static void a_chapter_survives_edits_and_its_first_level(void **unused)
{
    Harness desk;
    desk_open(&desk, "chapter: One\n" FIRST);
    desk_answer(&desk, "F2", " Новый ");
    harness_keys(&desk, "D Plus PageUp Ctrl+Delete");
    assert_pack(&desk, "chapter: One\ntitle: Новый\nbombs: 3\n112\n");
    harness_close(&desk);
}

static void the_list_flags_unfinished_levels_and_levels_in_disguise(void **unused)
{
    Harness desk;
    desk_open(&desk, FIRST "\nbombs: 1\n=\n\nbombs: 0\n1\n\nbombs: 5\n433\n");
    assert_card(&desk, "");
    assert_string_equal(desk_item(&desk, 1).caption, "No blocks");
    assert_string_equal(desk_item(&desk, 2).caption, "No bombs");
    assert_string_equal(desk_item(&desk, 3).caption, "Same as level 1");
    harness_keys(&desk, "5 Enter");
    assert_string_equal(desk_item(&desk, 3).caption, "Checking…");
    harness_close(&desk);
}

static void moving_a_level_leaves_the_others_in_their_chapters(void **unused)
{
    Harness desk;
    const char *start = "chapter: One\n" FIRST "\n" SECOND "\nchapter: Two\n" THIRD "\n" FOURTH;
    desk_open(&desk, start);
    harness_keys(&desk, "Ctrl+PageDown");
    assert_pack(&desk, "chapter: One\n" SECOND "\n" FIRST "\nchapter: Two\n" THIRD "\n" FOURTH);
    harness_keys(&desk, "Ctrl+PageUp");
    assert_pack(&desk, start);
    desk_answer(&desk, "Ctrl+M", "4");
    assert_pack(&desk, "chapter: One\n" SECOND "\nchapter: Two\n" THIRD "\n" FOURTH "\n" FIRST);
    assert_string_equal(desk_item(&desk, 3).section, "Two");
    harness_keys(&desk, "PageUp PageUp Ctrl+PageUp");
    assert_pack(&desk, "chapter: One\n" THIRD "\n" SECOND "\nchapter: Two\n" FOURTH "\n" FIRST);
    harness_keys(&desk, "U U U U");
    assert_pack(&desk, start);
    harness_close(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_are_added_moved_and_deleted_and_all_of_it_undoes),
        cmocka_unit_test(a_chapter_survives_edits_and_its_first_level),
        cmocka_unit_test(the_list_flags_unfinished_levels_and_levels_in_disguise),
        cmocka_unit_test(moving_a_level_leaves_the_others_in_their_chapters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
