#include <utime.h>

#include "scenes/blast/blast_app.h"
#include "scenes/editor/editor_app.h"
#include "scenes/pentamino/pentamino_app.h"
#include "ui/harness.h"
#include "ui/store/state_file.h"
#include "unit.h"

static bool is_on(const App *app, const char *action)
{
    return shell_action_checked(app, shell_find_action(app, action));
}

static void a_switch_in_one_window_reaches_the_others(void **unused)
{
    static const char *const SWITCHES[] = {"dark", "animations", "sound"};
    Harness blast;
    harness_open(&blast, &BLAST_APP);
    App *others[] = {shell_open(&PENTAMINO_APP, (Host){0}, 0),
                     shell_open(&EDITOR_APP, (Host){0}, 0)};
    for (size_t i = 0; i < 2 * COUNT_OF(SWITCHES); i++) {
        const char *name = SWITCHES[i / 2];
        bool before = is_on(blast.app, name);
        harness_act(&blast, name, NULL);
        harness_wait(&blast, 1);
        for (size_t other = 0; other < COUNT_OF(others); other++) {
            shell_set_focused(others[other], true);
            assert_int_equal(is_on(others[other], name), !before);
        }
    }
    shell_close(others[0]);
    shell_close(others[1]);
    harness_close(&blast);
}

static void write_old(const char *name, time_t time, const char *key, int dark)
{
    StateFile file;
    KeyValues values = {0};
    state_file_open(&file, name);
    key_values_add(&values, "dark", "%d", dark);
    key_values_add(&values, key, "0");
    assert_true(state_file_write(&file, &values, NULL));
    assert_int_equal(utime(file.path, &(struct utimbuf){time, time}), 0);
    key_values_free(&values);
    state_file_close(&file);
}

static void each_games_old_switches_are_taken_over_once(void **unused)
{
    Harness harness;
    harness_prepare(&harness, &BLAST_APP);
    write_old("pentamino-settings", 2000, "sound", 1);
    write_old("blast-settings", 1000, "animations", 0);
    harness_start(&harness);
    assert_true(is_on(harness.app, "dark"));
    assert_false(is_on(harness.app, "sound"));
    assert_false(is_on(harness.app, "animations"));
    harness_act(&harness, "dark", NULL);
    harness_restart(&harness);
    assert_false(is_on(harness.app, "dark"));
    harness_close(&harness);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_switch_in_one_window_reaches_the_others),
        cmocka_unit_test(each_games_old_switches_are_taken_over_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
