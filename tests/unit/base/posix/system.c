#include "base/posix/scratch.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/platform.h"

static void set_to_folder(const char *variable, const char *name)
{
    char *folder = scratch_path(name);
    setenv(variable, folder, 1);
    free(folder);
}

static void assert_state_path(int error, const char *below_scratch)
{
    char *path = NULL;
    char *expected = scratch_path(below_scratch);
    assert_int_equal(platform_state_path("game", &path), error);
    assert_string_equal(path, expected);
    free(expected);
    free(path);
}

static void state_goes_in_a_private_folder_under_xdg_state_home(void **unused)
{
    set_to_folder("XDG_STATE_HOME", "a/b");
    assert_state_path(0, "a/b/pentablast/game");
    struct stat about;
    assert_int_equal(stat("a/b/pentablast", &about), 0);
    assert_int_equal(about.st_mode & 0777, 0700);
}

static void an_unset_empty_or_relative_xdg_state_home_means_the_default(void **unused)
{
    set_to_folder("HOME", "home");
    unsetenv("XDG_STATE_HOME");
    assert_state_path(0, "home/.local/state/pentablast/game");
    setenv("XDG_STATE_HOME", "", 1);
    assert_state_path(0, "home/.local/state/pentablast/game");
    setenv("XDG_STATE_HOME", "relative", 1);
    assert_state_path(0, "home/.local/state/pentablast/game");
}

static void a_state_folder_that_cannot_be_made_is_still_named(void **unused)
{
    assert_int_equal(platform_write_file("file", "", 0), 0);
    set_to_folder("XDG_STATE_HOME", "file");
    assert_state_path(ENOTDIR, "file/pentablast/game");
}

static void with_no_home_no_folder_is_made(void **unused)
{
    unsetenv("XDG_STATE_HOME");
    unsetenv("HOME");
    char *path = NULL;
    assert_int_equal(platform_state_path("game", &path), ENOENT);
    assert_int_not_equal(access("~", F_OK), 0);
    free(path);
}

static void a_lock_outlasts_saves_until_it_is_released(void **unused)
{
    PlatformLock *first = NULL;
    PlatformLock *second = NULL;
    assert_int_equal(platform_lock("a", false, &first), 0);
    assert_int_equal(platform_write_file("a", "", 0), 0);
    assert_int_equal(platform_lock("a", false, &second), EWOULDBLOCK);
    assert_null(second);
    platform_unlock(first);
    assert_int_equal(platform_lock("a", false, &second), 0);
    platform_unlock(second);
}

static void a_lock_dies_with_its_process(void **unused)
{
    PlatformLock *lock = NULL;
    pid_t holder = fork();
    assert_true(holder >= 0);
    if (holder == 0) {
        platform_lock("a", false, &lock);
        raise(SIGSTOP);
        _exit(0);
    }
    waitpid(holder, NULL, WUNTRACED);
    int while_alive = platform_lock("a", false, &lock);
    kill(holder, SIGKILL);
    assert_int_equal(while_alive, EWOULDBLOCK);
    assert_int_equal(platform_lock("a", true, &lock), 0);
    platform_unlock(lock);
    waitpid(holder, NULL, 0);
}

static void untranslated_text_has_english_plurals(void **unused)
{
    assert_string_equal(platform_translate_plural("bomb", "bombs", 1), "bomb");
    assert_string_equal(platform_translate_plural("bomb", "bombs", 0), "bombs");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(state_goes_in_a_private_folder_under_xdg_state_home),
        SCRATCH_TEST(an_unset_empty_or_relative_xdg_state_home_means_the_default),
        SCRATCH_TEST(a_state_folder_that_cannot_be_made_is_still_named),
        SCRATCH_TEST(with_no_home_no_folder_is_made),
        SCRATCH_TEST(a_lock_outlasts_saves_until_it_is_released),
        SCRATCH_TEST(a_lock_dies_with_its_process),
        SCRATCH_TEST(untranslated_text_has_english_plurals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
