#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>

#include "base/path.h"
#include "ui/counter.h"
#include "ui/harness.h"
#include "ui/store/state_file.h"
#include "unit.h"

static void write_session(const char *name, time_t seconds_from_now)
{
    StateFile file;
    state_file_open(&file, name);
    assert_true(state_file_write(&file, &(KeyValues){0}, NULL));
    time_t date = time(NULL) + seconds_from_now;
    assert_int_equal(utimensat(AT_FDCWD, file.path, (struct timespec[]){{date}, {date}}, 0), 0);
    state_file_close(&file);
}

static void sessions_dated_in_the_future_are_resumed_last(void **unused)
{
    Harness game;
    harness_open(&game, &COUNTER_APP);
    write_session("game-session-2", 3600);
    write_session("game-session-3", -3600);
    write_session("game-session-4", 7200);
    write_session("game-session-5", 0);
    const char *order[] = {"game-session-5", "game-session-3", "game-session-4", "game-session-2",
                           "game-session-1"};
    StateFile windows[5];
    for (int i = 0; i < 5; i++) {
        state_file_claim_session(&windows[i], "game", NULL);
        assert_string_equal(path_name(windows[i].path), order[i]);
    }
    for (int i = 0; i < 5; i++)
        state_file_close(&windows[i]);
    harness_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sessions_dated_in_the_future_are_resumed_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
