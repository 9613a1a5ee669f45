#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/platform.h"
#include "scenes/editor/desk.h"
#include "scenes/editor/editor_app.h"

#define SESSION "pentablast/blast-editor-session-1"

static struct stat about(const Harness *desk, const char *name)
{
    struct stat found;
    assert_int_equal(stat(harness_path(desk, name), &found), 0);
    return found;
}

static void open_many(Harness *desk, int count)
{
    Buffer text = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&text, "title: No. %d\nbombs: 2\n1122\n\n", i);
    desk_open(desk, text.data);
    buffer_free(&text);
}

static void unsaved_work_comes_back_with_its_undo_list(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 1\n...\n");
    harness_keys(&desk, "7 Enter Right Enter Right Enter U");
    desk_crash(&desk);
    harness_act(&desk, "open", harness_path(&desk, "pack.blast"));
    assert_card(&desk, "");
    assert_map(&desk, "==.");
    harness_keys(&desk, "Y");
    assert_map(&desk, "===");
    harness_keys(&desk, "U U U");
    assert_string_equal(desk.screen.view.title, "pack.blast");
    harness_close(&desk);
}

static void discarded_work_does_not_come_back(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 1\n1\n");
    harness_keys(&desk, "2 Enter");
    harness_wait(&desk, 1);
    harness_keys(&desk, "Ctrl+Q Right Enter");
    harness_restart(&desk);
    assert_map(&desk, "1");
    harness_close(&desk);
}

static void a_stroke_in_a_full_pack_stores_only_itself(void **unused)
{
    Harness desk;
    open_many(&desk, BLAST_MAX_LEVELS);
    harness_keys(&desk, "Plus N");
    assert_non_null(strstr(desk.toasts.data, "at most 10000 levels"));
    harness_wait(&desk, 1);
    ino_t base = about(&desk, SESSION ".base-1").st_ino;
    harness_keys(&desk, "3 Enter Ctrl+End Ctrl+Delete Ctrl+PageUp U");
    desk_wait_for_solver(&desk);
    char *before = desk_pack_text(&desk);
    desk_crash(&desk);
    assert_int_equal(about(&desk, SESSION ".base-1").st_ino, base);
    assert_in_range(about(&desk, SESSION).st_size, 1, 1000);
    assert_pack(&desk, before);
    free(before);
    harness_close(&desk);
}

static void a_long_journal_is_folded_into_the_other_base(void **unused)
{
    Harness desk;
    open_many(&desk, 2000);
    harness_keys(&desk, "Plus");
    harness_wait(&desk, 1);
    for (int i = 0; i < 500; i++)
        harness_keys(&desk, "3 Enter 4 Enter");
    desk_crash(&desk);
    assert_true(about(&desk, SESSION ".base-0").st_size > about(&desk, SESSION ".base-1").st_size);
    assert_in_range(about(&desk, SESSION).st_size, 1, 1000);
    assert_map(&desk, "4122");
    assert_int_equal(editor_of(desk.app)->document.undo.done, 1001);
    harness_close(&desk);
}

static void a_damaged_base_is_reported_and_set_aside(void **unused)
{
    Harness desk;
    open_many(&desk, 2000);
    harness_keys(&desk, "Plus");
    shell_close(desk.app);
    platform_write_file(harness_path(&desk, SESSION ".base-1"), "torn", 4);
    harness_start(&desk);
    assert_card(&desk, "Stored progress could not be read");
    assert_file_is(&desk, SESSION ".base-1.aside-1", "torn");
    harness_close(&desk);
}

static void a_session_of_version_1_still_opens(void **unused)
{
    Harness desk;
    harness_prepare(&desk, &EDITOR_APP);
    harness_install_state(&desk, TEST_DATA "/state/blast-editor-session-1",
                          "blast-editor-session-1");
    harness_start(&desk);
    assert_string_equal(desk.screen.view.subtitle, "Level 1 of 2");
    assert_map(&desk, "12/*=");
    harness_keys(&desk, "U U");
    assert_pack(&desk, "title: Kept\nbombs: 1\nsolution: 1,2 1,2 2,1\n12\n*=\n");
    harness_close(&desk);
}

static void unsaved_work_comes_back_though_another_editor_was_used_since(void **unused)
{
    Harness desk;
    desk_open(&desk, "bombs: 1\n1\n");
    harness_keys(&desk, "2 Enter");
    App *other = shell_open(&EDITOR_APP, (Host){0}, 0);
    shell_close(desk.app);
    utimensat(AT_FDCWD, harness_path(&desk, SESSION), (struct timespec[]){{1000}, {1000}}, 0);
    app_changed(other);
    shell_close(other);
    harness_start(&desk);
    assert_map(&desk, "2");
    harness_close(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unsaved_work_comes_back_with_its_undo_list),
        cmocka_unit_test(discarded_work_does_not_come_back),
        cmocka_unit_test(a_stroke_in_a_full_pack_stores_only_itself),
        cmocka_unit_test(a_long_journal_is_folded_into_the_other_base),
        cmocka_unit_test(a_damaged_base_is_reported_and_set_aside),
        cmocka_unit_test(a_session_of_version_1_still_opens),
        cmocka_unit_test(unsaved_work_comes_back_though_another_editor_was_used_since),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
