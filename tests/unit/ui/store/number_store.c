#include <signal.h>
#include <sys/resource.h>

#include "base/platform.h"
#include "ui/counter.h"
#include "ui/harness.h"
#include "ui/store/number_store.h"
#include "unit.h"

static int64_t stored_result(void)
{
    Tally *tally = tally_open("results", NULL);
    int64_t result = tally_get(tally, "level", 0);
    tally_close(tally);
    return result;
}

static void results_outlive_damage_done_while_the_game_is_open(void **unused)
{
    Harness game;
    harness_open(&game, &COUNTER_APP);
    Tally *tally = tally_open("results", NULL);
    tally_put(tally, "level", 4, TALLY_KEEP_LOWEST);
    tally_sync(tally, NULL);
    assert_int_equal(platform_write_file(harness_path(&game, "pentablast/results"), "?", 1), 0);
    Findings findings = {0};
    tally_sync(tally, &findings);
    assert_int_equal(findings.faults, 1);
    assert_int_equal(stored_result(), 4);
    findings_free(&findings);
    tally_close(tally);
    harness_close(&game);
}

static void closing_stores_a_result_that_a_full_disk_had_refused(void **unused)
{
    Harness game;
    harness_open(&game, &COUNTER_APP);
    Tally *tally = tally_open("results", NULL);
    tally_put(tally, "level", 4, TALLY_KEEP_LOWEST);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    tally_sync(tally, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(stored_result(), 0);
    tally_close(tally);
    assert_int_equal(stored_result(), 4);
    harness_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_outlive_damage_done_while_the_game_is_open),
        cmocka_unit_test(closing_stores_a_result_that_a_full_disk_had_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
