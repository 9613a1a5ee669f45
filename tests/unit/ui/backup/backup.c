#include <stdlib.h>
#include <string.h>

#include "base/text/utf8.h"
#include "scenes/blast/blast_app.h"
#include "scenes/editor/editor_app.h"
#include "scenes/pentamino/pentamino_app.h"
#include "scenes/registry.h"
#include "ui/backup/backup.h"
#include "ui/harness.h"
#include "ui/store/state_file.h"
#include "unit.h"

#define SAMPLE TEST_DATA "/backup/version-1.pentablast"

/* Each harness has a state folder of its own, and so stands for one device. */
static void use(const Harness *device)
{
    setenv("XDG_STATE_HOME", device->folder, 1);
}

static void switch_to(Harness *device, const AppKind *kind)
{
    device->kind = kind;
    harness_restart(device);
}

static void open_text(Harness *device, const char *name, const char *text)
{
    assert_int_equal(platform_write_file(harness_path(device, name), text, strlen(text)), 0);
    harness_act(device, "open", harness_path(device, name));
}

static void back_up(Harness *device, char path[LINE_TEXT])
{
    utf8_format(path, LINE_TEXT, "%s", harness_path(device, "a.pentablast"));
    assert_true(harness_act(device, "back-up", path));
    assert_non_null(strstr(buffer_text(&device->toasts), "a.pentablast"));
}

static void restore(Harness *device, const char *path)
{
    buffer_clear(&device->toasts);
    harness_act(device, "restore", path);
    assert_string_equal(buffer_text(&device->toasts),
                        "The backup has been merged with your progress.\n");
}

/* All that is stored. The caller frees it. */
static char *everything(const Harness *device)
{
    Buffer bytes = {0};
    shell_write(device->app, NULL);
    assert_true(backup_save(APPS, harness_path(device, "all"), NULL));
    assert_int_equal(platform_read_file(harness_path(device, "all"), SIZE_MAX / 2, &bytes), 0);
    return buffer_take(&bytes);
}

static void assert_unchanged(const Harness *device, char *before)
{
    char *after = everything(device);
    assert_string_equal(after, before);
    free(after);
    free(before);
}

static int count_in(Harness *device, const char *gallery)
{
    harness_act(device, gallery, NULL);
    int count = device->screen.gallery ? device->screen.gallery->count(device->app) : 0;
    harness_act(device, "dismiss", NULL);
    return count;
}

static void results_are_merged_by_their_keys(void **unused)
{
    static const struct {
        const char *key;
        int there, here, merged;
    } CASES[] = {
        {"best-1", 3, 5, 3},       {"best-2", 5, 3, 3},  {"daily-score-1", 3, 5, 3},
        {"daily-mark-1", 3, 1, 3}, {"bestow", 3, 1, 3},  {"open-1", 0, 1, 1},
        {"place-1", 9, 2, 2},      {"place-2", 1, 2, 2}, {"borrowed-1", 5, 3, 3},
        {"known-1", 5, 3, 3},
    };
    Harness there;
    Harness here;
    char path[LINE_TEXT];
    harness_open(&there, &BLAST_APP);
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        number_store_put(there.app->progress, CASES[i].key, CASES[i].there, MERGE_REPLACE);
    number_store_put(there.app->settings, "chosen", 1, MERGE_REPLACE);
    harness_act(&there, "dark", NULL);
    back_up(&there, path);

    harness_open(&here, &BLAST_APP);
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        number_store_put(here.app->progress, CASES[i].key, CASES[i].here, MERGE_REPLACE);
    number_store_put(here.app->settings, "chosen", 0, MERGE_REPLACE);
    app_changed(here.app);
    restore(&here, path);
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(number_store_get(here.app->progress, CASES[i].key, -1), CASES[i].merged);
    assert_int_equal(number_store_get(here.app->settings, "chosen", -1), 0);
    assert_true(here.app->theme->dark);
    harness_close(&here);
    use(&there);
    harness_close(&there);
}

static void an_old_backup_undoes_no_later_play(void **unused)
{
    Harness device;
    char path[LINE_TEXT];
    harness_open(&device, &BLAST_APP);
    open_text(&device, "mine.blast", "bombs: 5\n1234\n");
    harness_act(&device, "select", "1,1");
    back_up(&device, path);
    harness_act(&device, "select", "2,1");
    char *before = everything(&device);
    restore(&device, path);
    assert_unchanged(&device, before);

    harness_act(&device, "built-in", NULL);
    restore(&device, path);
    harness_restart(&device);
    assert_null(strstr(device.screen.view.subtitle, "mine.blast"));
    assert_int_equal(count_in(&device, "my-packs"), 1);
    harness_act(&device, "open", harness_path(&device, "mine.blast"));
    assert_string_equal(harness_stat(&device, "Blasts"), "2");
    harness_close(&device);
}

static void version_1_opens_and_a_second_time_adds_nothing(void **unused)
{
    Harness device;
    harness_open(&device, &PENTAMINO_APP);
    restore(&device, SAMPLE);
    char *before = everything(&device);
    restore(&device, SAMPLE);
    assert_unchanged(&device, before);
    assert_true(device.app->theme->dark);
    assert_int_equal(number_store_count(device.app->progress, "best-"), 1);
    KeyValues figures = {0};
    state_file_peek("pentamino-figures", &figures);
    assert_int_equal(figures.count, 1);
    key_values_free(&figures);

    switch_to(&device, &BLAST_APP);
    harness_act(&device, "start", NULL);
    assert_string_equal(device.screen.view.subtitle, "own.blast");
    assert_string_equal(harness_stat(&device, "Blasts"), "1");
    assert_int_equal(count_in(&device, "my-packs"), 2);
    assert_int_equal(count_in(&device, "unfinished"), 2);
    switch_to(&device, &EDITOR_APP);
    assert_string_equal(device.screen.view.subtitle, "Level 2 of 2");
    harness_close(&device);
}

static void a_pack_replaces_none_of_its_name(void **unused)
{
    Harness here;
    harness_open(&here, &BLAST_APP);
    for (int i = 0; i < 2; i++) {
        Harness there;
        char path[LINE_TEXT];
        harness_open(&there, &BLAST_APP);
        open_text(&there, "mine.blast", i ? "bombs: 2\n12\n" : "bombs: 1\n11\n");
        back_up(&there, path);
        use(&here);
        restore(&here, path);
        use(&there);
        harness_close(&there);
    }
    use(&here);
    assert_int_equal(count_in(&here, "my-packs"), 2);
    harness_act(&here, "open", harness_path(&here, "pentablast/packs/mine (2).blast"));
    assert_string_equal(harness_stat(&here, "Bombs"), "2");
    harness_close(&here);
}

static void a_large_unsaved_pack_comes_with_its_base_file(void **unused)
{
    Harness there;
    Harness here;
    char path[LINE_TEXT];
    Buffer pack = {0};
    for (int i = 0; i < 1000; i++)
        buffer_add_text(&pack, "bombs: 1\n111111111111111111111111111111\n\n");
    harness_open(&there, &EDITOR_APP);
    open_text(&there, "large.blast", pack.data);
    for (int i = 0; i < 2; i++) {
        harness_act(&there, "duplicate", NULL);
        shell_store(there.app);
    }
    assert_true(
        platform_file_time(harness_path(&there, "pentablast/blast-editor-session-1.base-1")) >= 0);
    back_up(&there, path);
    harness_open(&here, &BLAST_APP);
    restore(&here, path);
    switch_to(&here, &EDITOR_APP);
    assert_string_equal(here.screen.view.subtitle, "Level 3 of 1002");
    harness_close(&here);
    use(&there);
    harness_close(&there);
    buffer_free(&pack);
}

static void assert_refused(Harness *device, const Buffer *bytes, const char *words)
{
    char *before = everything(device);
    assert_int_equal(
        platform_write_file(harness_path(device, "bad"), buffer_text(bytes), bytes->length), 0);
    harness_act(device, "restore", harness_path(device, "bad"));
    assert_non_null(strstr(device->screen.view.card.body, words));
    harness_act(device, "dismiss", NULL);
    assert_unchanged(device, before);
}

static void a_damaged_backup_changes_nothing(void **unused)
{
    /* Each comes last, under a right checksum, when all before it is sound. */
    static const char *const PARTS[][3] = {
        {"1 blast-progress", "best-1", "soon"},
        {"1 blast-progress", "a\\nb", "1"},
        {"2 settings", "dark", "1"},
        {"1 pentamino-figures", "figure", "?"},
        {"1 blast-packs", "pack", "1 11 /a"},
        {"1 blast-unfinished", "unfinished", "1"},
    };
    Harness device;
    Buffer sample = {0};
    harness_open(&device, &BLAST_APP);
    assert_int_equal(platform_read_file(SAMPLE, 1 << 20, &sample), 0);
    for (size_t i = 0; i <= COUNT_OF(PARTS); i++) {
        KeyValues lines = {0};
        Buffer bytes = {0};
        key_values_decode(sample.data, sample.length, &lines);
        if (i < COUNT_OF(PARTS)) {
            key_values_add(&lines, "part", "%s", PARTS[i][0]);
            key_values_add(&lines, PARTS[i][1], "%s", PARTS[i][2]);
        } else {
            lines.lines[0].value[0] = '2';
        }
        key_values_encode(&lines, &bytes);
        assert_refused(&device, &bytes, i < COUNT_OF(PARTS) ? "is damaged" : "newer version");
        key_values_free(&lines);
        buffer_free(&bytes);
    }
    sample.data[sample.length / 2] ^= 1;
    assert_refused(&device, &sample, "is damaged");
    buffer_free(&sample);
    assert_refused(&device, &sample, "is damaged");
    harness_close(&device);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_are_merged_by_their_keys),
        cmocka_unit_test(an_old_backup_undoes_no_later_play),
        cmocka_unit_test(version_1_opens_and_a_second_time_adds_nothing),
        cmocka_unit_test(a_pack_replaces_none_of_its_name),
        cmocka_unit_test(a_large_unsaved_pack_comes_with_its_base_file),
        cmocka_unit_test(a_damaged_backup_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
