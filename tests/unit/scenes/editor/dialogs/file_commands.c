#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#include "base/platform.h"
#include "scenes/editor/desk.h"

#define FIRST "title: A\nbombs: 2\n112\n"
#define SECOND "title: B\nbombs: 1\n3\n"
/* A good level, one with an unknown element, and one whose width ends the reading. */
#define DAMAGED                                                                                    \
    "\1\1\1\1"                                                                                     \
    "\1\2\1\2\77"                                                                                  \
    "\1\77\1\1\1"

static void a_damaged_pack_is_shown_and_overwritten_only_when_asked(void **unused)
{
    Harness desk;
    desk_open_bytes(&desk, "OLD.LVL", DAMAGED, sizeof DAMAGED - 1);
    assert_card(&desk, "Part of the pack could not be read");
    harness_keys(&desk, "Enter Plus PageDown");
    assert_string_equal(desk_item(&desk, 1).caption, "Damaged");
    assert_map(&desk, "2.");
    desk_crash(&desk);
    harness_keys(&desk, "Ctrl+S");
    assert_card(&desk, "Overwrite “OLD.LVL”?");
    harness_keys(&desk, "Escape");
    assert_file_is(&desk, "OLD.LVL", DAMAGED);
    harness_keys(&desk, "Ctrl+S Right Enter");
    assert_file_is(&desk, "OLD.LVL", "\2\1\1\1\1\2\1\2\0");
    harness_close(&desk);
}

static void a_file_that_changed_meanwhile_is_not_overwritten_unasked(void **unused)
{
    Harness desk;
    desk_open(&desk, FIRST);
    const char *path = harness_path(&desk, "pack.blast");
    platform_write_file(path, SECOND, strlen(SECOND));
    utimensat(AT_FDCWD, path, (struct timespec[]){{1000}, {1000}}, 0);
    harness_keys(&desk, "Plus Ctrl+S");
    assert_card(&desk, "Overwrite “pack.blast”?");
    assert_file_is(&desk, "pack.blast", SECOND);
    harness_close(&desk);
}

static void comments_are_not_lost_unasked(void **unused)
{
    Harness desk;
    desk_open(&desk, FIRST "\n  // Too easy?\n" SECOND);
    harness_keys(&desk, "Ctrl+S");
    assert_non_null(strstr(desk.screen.view.card.body, "comment on line 5"));
    harness_keys(&desk, "Right Enter");
    assert_file_is(&desk, "pack.blast", FIRST "\n" SECOND);
    desk_answer(&desk, "F2", "a // b");
    harness_keys(&desk, "Ctrl+S Ctrl+S");
    assert_card(&desk, "");
    harness_close(&desk);
}

static void quitting_asks_and_a_failed_save_keeps_the_window(void **unused)
{
    Harness desk;
    desk_open_bytes(&desk, "a.lvl", "\1\2\1\1\1", 5);
    harness_keys(&desk, "< Enter F1 Ctrl+Q");
    assert_card(&desk, "Save the changes?");
    harness_keys(&desk, "Enter");
    assert_card(&desk, "The pack was not saved");
    assert_false(desk.quit);
    harness_keys(&desk, "Enter");
    assert_card(&desk, "Save the changes?");
    harness_keys(&desk, "Escape U Plus Ctrl+Q Enter");
    assert_true(desk.quit);
    assert_file_is(&desk, "a.lvl", "\2\2\1\1\1");
    harness_close(&desk);
}

static void a_new_pack_asks_first_and_is_saved_as_text_by_default(void **unused)
{
    Harness desk;
    desk_open(&desk, FIRST);
    harness_keys(&desk, "Plus Ctrl+N");
    assert_card(&desk, "Save the changes?");
    harness_keys(&desk, "Right Enter Enter");
    desk_answer(&desk, "Z", "1x8");
    harness_keys(&desk, "Ctrl+S");
    harness_act(&desk, desk.file_action, harness_path(&desk, "mine"));
    assert_file_is(&desk, "mine.blast", "bombs: 3\n1\n.\n.\n.\n.\n.\n.\n.\n");
    assert_file_is(&desk, "pack.blast", FIRST);
    harness_close(&desk);
}

static void a_level_with_a_bad_number_of_bombs_keeps_its_map(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: two\n12\n*=\n");
    assert_card(&desk, "Part of the pack could not be read");
    assert_map(&desk, "12/*=");
    assert_true(level_is_damaged(desk_level(&desk)));
    harness_close(&desk);
}

static void unknown_keys_are_not_lost_unasked(void **unused)
{
    const char *const texts[] = {"source: Ann\nbombs: 1\n1\n", "note: A\nbombs: 1\n1\nnote: B\n",
                                 "author: A\nbombs: 1\n1\n\nauthor: B\nbombs: 1\n2\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Harness desk;
        desk_open(&desk, texts[i]);
        harness_keys(&desk, "Plus Ctrl+S");
        assert_card(&desk, "Overwrite “pack.blast”?");
        assert_file(&desk, "pack.blast", texts[i], strlen(texts[i]));
        harness_close(&desk);
    }
}

static void notes_and_credits_outlast_a_crash_and_a_save(void **unused)
{
    Harness desk;
    desk_open(&desk, "pack: P\nauthor: A\n\nnote: N\nbombs: 1\n.\n\nnote: M\nbombs: 1\n2\n");
    harness_keys(&desk, "Plus");
    desk_crash(&desk);
    harness_keys(&desk, "Ctrl+S");
    assert_file_is(&desk, "pack.blast",
                   "pack: P\nauthor: A\n\nnote: N\nbombs: 2\n.\n\nnote: M\nbombs: 1\n2\n");
    harness_close(&desk);
}

static void a_change_that_keeps_the_time_is_found_after_a_crash(void **unused)
{
    Harness desk;
    struct stat before;
    desk_open(&desk, FIRST);
    harness_keys(&desk, "Plus");
    const char *path = harness_path(&desk, "pack.blast");
    assert_int_equal(stat(path, &before), 0);
    platform_write_file(path, SECOND, strlen(SECOND));
    utimensat(AT_FDCWD, path, (struct timespec[]){before.st_atim, before.st_mtim}, 0);
    desk_crash(&desk);
    harness_keys(&desk, "Ctrl+S");
    assert_non_null(strstr(desk.screen.view.card.body, "Another program has changed"));
    harness_close(&desk);
}

static void lvl_is_an_export_that_leaves_you_in_your_file(void **unused)
{
    Harness desk;
    desk_open(&desk, SECOND);
    harness_keys(&desk, "Plus");
    harness_act(&desk, "save-as", harness_path(&desk, "OUT.LVL"));
    assert_non_null(strstr(desk.screen.view.card.body, "1 title"));
    harness_act(&desk, "save-anyway", NULL);
    assert_file_is(&desk, "OUT.LVL", "\2\1\1\3");
    assert_string_equal(desk.screen.view.title, "• pack.blast");
    harness_keys(&desk, "Ctrl+S");
    assert_file_is(&desk, "pack.blast", "title: B\nbombs: 2\n3\n");
    harness_close(&desk);
}

static void text_under_an_lvl_name_stays_text(void **unused)
{
    Harness desk;
    desk_open_bytes(&desk, "BLAST.LVL", SECOND, strlen(SECOND));
    harness_keys(&desk, "Plus Ctrl+S");
    assert_file_is(&desk, "BLAST.LVL", "title: B\nbombs: 2\n3\n");
    assert_string_equal(desk.screen.view.title, "BLAST.LVL");
    harness_close(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_pack_is_shown_and_overwritten_only_when_asked),
        cmocka_unit_test(a_file_that_changed_meanwhile_is_not_overwritten_unasked),
        cmocka_unit_test(comments_are_not_lost_unasked),
        cmocka_unit_test(quitting_asks_and_a_failed_save_keeps_the_window),
        cmocka_unit_test(a_new_pack_asks_first_and_is_saved_as_text_by_default),
        cmocka_unit_test(a_level_with_a_bad_number_of_bombs_keeps_its_map),
        cmocka_unit_test(unknown_keys_are_not_lost_unasked),
        cmocka_unit_test(notes_and_credits_outlast_a_crash_and_a_save),
        cmocka_unit_test(a_change_that_keeps_the_time_is_found_after_a_crash),
        cmocka_unit_test(lvl_is_an_export_that_leaves_you_in_your_file),
        cmocka_unit_test(text_under_an_lvl_name_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
