#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/platform.h"
#include "scenes/editor/desk.h"
#include "scenes/editor/document/level_edits.h"
#include "scenes/editor/document/pack_edits.h"
#include "scenes/editor/editor_app.h"
#include "ui/store/state_file.h"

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

static void a_move_across_chapters_is_a_small_step(void **unused)
{
    Harness desk;
    Buffer text = {0};
    /* Each has its best solution already, so the solver has none to store meanwhile. */
    for (int i = 0; i < 300; i++)
        buffer_printf(&text, "%sbombs: %d\nsolution: 1,1 2,1\n12\n\n", i % 2 ? "" : "chapter: C\n",
                      i % 98 + 2);
    desk_open(&desk, text.data);
    char *opened = desk_pack_text(&desk);
    Document *document = &editor_to_change(desk.app)->document;
    for (int i = 0; i < 4; i++) {
        document_go_to(document, 299 - i % 2);
        pack_move_level(document, 0);
        assert_int_equal(document->undo.steps[i].levels.count, 0);
    }
    char *moved = desk_pack_text(&desk);
    harness_wait(&desk, 0.1);
    desk_crash(&desk);
    assert_pack(&desk, moved);
    harness_keys(&desk, "U U U U");
    assert_pack(&desk, opened);
    free(opened);
    free(moved);
    buffer_free(&text);
    harness_close(&desk);
}

/* Levels with a huge title stand in for thousands of large ones. */
static void no_run_of_edits_outgrows_the_autosave(void **unused)
{
    enum { TITLE_SIZE = 3 << 20 };
    Harness desk;
    desk_open(&desk, "bombs: 1\n1\n");
    Document *document = &editor_to_change(desk.app)->document;
    document->pack.levels[0].title = memset(allocate(TITLE_SIZE + 1, 1), '\\', TITLE_SIZE);
    for (int i = 0; i < 10; i++)
        pack_duplicate_level(document, desk.app);
    assert_non_null(strstr(desk.toasts.data, "too large to save"));
    while (document->pack.count > 1)
        pack_delete_level(document, desk.app);
    for (int i = 0; i < 3; i++) {
        pack_duplicate_level(document, desk.app);
        pack_delete_level(document, desk.app);
    }
    level_set_title(document, "Last edit");
    harness_wait(&desk, 0.1);
    harness_wait(&desk, 1);
    assert_card(&desk, "");
    desk_crash(&desk);
    assert_string_equal(desk_level(&desk)->title, "Last edit");
    assert_true(harness_act(&desk, "undo", NULL));
    harness_close(&desk);
}

static void a_stored_move_across_chapters_is_undone(void **unused)
{
    Harness desk;
    harness_prepare(&desk, &EDITOR_APP);
    harness_install_state(&desk, TEST_DATA "/state/blast-editor-session-chapter-move",
                          "blast-editor-session-1");
    harness_start(&desk);
    harness_keys(&desk, "U");
    assert_pack(&desk, "chapter: C\nbombs: 1\n1\n\nbombs: 1\n2\n");
    harness_close(&desk);
}

static void a_session_with_no_stamp_knows_its_file_by_the_time(void **unused)
{
    for (int changed = 0; changed < 2; changed++) {
        Harness desk;
        harness_prepare(&desk, &EDITOR_APP);
        const char *path = harness_path(&desk, "pack.blast");
        assert_int_equal(platform_write_file(path, "bombs: 1\n1\n", 11), 0);
        utimensat(AT_FDCWD, path, (struct timespec[]){{1000}, {1000 + changed}}, 0);
        KeyValues session = {0};
        key_values_add(&session, "shown", "0");
        key_values_add(&session, "pack", "%s", path);
        key_values_add(&session, "unsaved", "0 408f400000000000"); /* the bits of 1000.0 */
        key_values_add(&session, "document", "1 0 0 -1");
        key_values_add(&session, "level", "0 bombs: 1\n2\n");
        StateFile file;
        state_file_open(&file, "blast-editor-session-1");
        assert_true(state_file_write(&file, &session, NULL));
        state_file_close(&file);
        key_values_free(&session);
        harness_start(&desk);
        assert_map(&desk, "2");
        harness_keys(&desk, "Ctrl+S");
        assert_card(&desk, changed ? "Overwrite “pack.blast”?" : "");
        harness_close(&desk);
    }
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
        cmocka_unit_test(a_move_across_chapters_is_a_small_step),
        cmocka_unit_test(no_run_of_edits_outgrows_the_autosave),
        cmocka_unit_test(a_stored_move_across_chapters_is_undone),
        cmocka_unit_test(a_session_with_no_stamp_knows_its_file_by_the_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
