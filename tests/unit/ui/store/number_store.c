#include <signal.h>
#include <sys/resource.h>

#include "base/platform.h"
#include "ui/counter.h"
#include "ui/harness.h"
#include "ui/store/number_store.h"
#include "ui/store/state_file.h"
#include "unit.h"

static int64_t stored_result(void)
{
    NumberStore *store = number_store_open("results", NULL);
    int64_t result = number_store_get(store, "level", 0);
    number_store_close(store);
    return result;
}

static void results_outlive_damage_done_while_the_game_is_open(void **unused)
{
    Harness game;
    harness_open(&game, &COUNTER_APP);
    NumberStore *store = number_store_open("results", NULL);
    number_store_put(store, "level", 4, MERGE_KEEP_LOWEST);
    number_store_sync(store, NULL);
    assert_int_equal(platform_write_file(harness_path(&game, "pentablast/results"), "?", 1), 0);
    Findings findings = {0};
    number_store_sync(store, &findings);
    assert_int_equal(findings.faults, 1);
    assert_int_equal(stored_result(), 4);
    findings_free(&findings);
    number_store_close(store);
    harness_close(&game);
}

static void closing_stores_a_result_that_a_full_disk_had_refused(void **unused)
{
    Harness game;
    harness_open(&game, &COUNTER_APP);
    NumberStore *store = number_store_open("results", NULL);
    number_store_put(store, "level", 4, MERGE_KEEP_LOWEST);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    number_store_sync(store, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(stored_result(), 0);
    number_store_close(store);
    assert_int_equal(stored_result(), 4);
    harness_close(&game);
}

static void a_result_that_another_tab_wrote_over_is_stored_again(void **unused)
{
    static const char *const STALE[][2] = {{"other", "1"}, {"level", "9"}};
    Harness game;
    harness_open(&game, &COUNTER_APP);
    NumberStore *store = number_store_open("results", NULL);
    number_store_put(store, "level", 4, MERGE_KEEP_LOWEST);
    number_store_sync(store, NULL);
    for (size_t i = 0; i < COUNT_OF(STALE); i++) {
        StateFile file;
        KeyValues values = {0};
        state_file_open(&file, "results");
        key_values_add(&values, STALE[i][0], "%s", STALE[i][1]);
        assert_true(state_file_write(&file, &values, NULL));
        number_store_sync(store, NULL);
        assert_int_equal(stored_result(), 4);
        key_values_free(&values);
        state_file_close(&file);
    }
    number_store_close(store);
    harness_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_outlive_damage_done_while_the_game_is_open),
        cmocka_unit_test(closing_stores_a_result_that_a_full_disk_had_refused),
        cmocka_unit_test(a_result_that_another_tab_wrote_over_is_stored_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
