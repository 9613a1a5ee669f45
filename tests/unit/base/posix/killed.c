/* Every program saves through platform_write_file(). Here one is killed while it does. */
#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/platform.h"
#include "base/posix/scratch.h"
#include "base/random.h"
#include "unit.h"

enum { KILLS = 200, OLD_SIZE = 1000, NEW_SIZE = 256 << 10 };

static int save(char letter, size_t size)
{
    char *bytes = memset(allocate(size, 1), letter, size);
    int error = platform_write_file("saved", bytes, size);
    free(bytes);
    return error;
}

/* Returns once the child has begun. It exits with 1 after a save that failed. */
static pid_t start_saving(char letter, int times)
{
    int ready[2];
    assert_int_equal(pipe(ready), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    close(ready[1]);
    if (child == 0) {
        while (times-- > 0)
            if (save(letter, NEW_SIZE) != 0)
                _exit(1);
        _exit(0);
    }
    char nothing;
    assert_int_equal(read(ready[0], &nothing, 1), 0);
    close(ready[0]);
    return child;
}

static int status_of(pid_t child)
{
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static void assert_file_is_whole(void)
{
    Buffer file = {0};
    assert_int_equal(platform_read_file("saved", NEW_SIZE, &file), 0);
    assert_int_equal(file.length, file.data[0] == 'o' ? OLD_SIZE : NEW_SIZE);
    assert_true(file.data[0] && memcmp(file.data, file.data + 1, file.length - 1) == 0);
    buffer_free(&file);
}

static int count_other_files(void)
{
    DIR *folder = opendir(".");
    int count = 0;
    while (folder && readdir(folder))
        count++;
    assert_true(folder && closedir(folder) == 0);
    return count - 3; /* ".", ".." and "saved" */
}

static void a_killed_save_leaves_the_old_file_or_the_new_and_the_next_tidies_up(void **unused)
{
    Random random = {1};
    int inside_a_write = 0;
    assert_int_equal(save('o', OLD_SIZE), 0);
    for (int i = 0; i < KILLS; i++) {
        pid_t child = start_saving('n', 100000);
        nanosleep(&(struct timespec){.tv_nsec = random_below(&random, 2000000)}, NULL);
        assert_int_equal(kill(child, SIGKILL), 0);
        assert_true(WIFSIGNALED(status_of(child)));
        assert_file_is_whole();
        /* Only a save that had begun and not ended leaves its temporary file. */
        inside_a_write += count_other_files() > 0;
        assert_int_equal(save('o', OLD_SIZE), 0);
        assert_int_equal(count_other_files(), 0);
    }
    print_message("%d of %d kills were inside a write\n", inside_a_write, KILLS);
    assert_true(inside_a_write >= KILLS / 20);
}

static void programs_that_save_at_once_never_take_each_others_temporary_file(void **unused)
{
    pid_t children[4];
    assert_int_equal(save('o', OLD_SIZE), 0);
    for (size_t i = 0; i < COUNT_OF(children); i++)
        children[i] = start_saving((char)('a' + i), 50);
    for (int i = 0; i < 200; i++)
        assert_file_is_whole();
    for (size_t i = 0; i < COUNT_OF(children); i++)
        assert_int_equal(status_of(children[i]), 0);
    assert_file_is_whole();
    assert_int_equal(count_other_files(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_killed_save_leaves_the_old_file_or_the_new_and_the_next_tidies_up),
        SCRATCH_TEST(programs_that_save_at_once_never_take_each_others_temporary_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
