#include "base/posix/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/platform.h"

enum { NOBODY = 65534 };

static void put(const char *path, const char *text)
{
    assert_int_equal(platform_write_file(path, text, strlen(text)), 0);
}

static void assert_holds(const char *path, const char *text)
{
    Buffer contents = {0};
    assert_int_equal(platform_read_file(path, 100, &contents), 0);
    assert_string_equal(contents.data, text);
    buffer_free(&contents);
}

static void assert_file_count(int expected)
{
    struct dirent **entries = NULL;
    int count = scandir(".", &entries, NULL, NULL);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    assert_int_equal(count - 2, expected);
}

static void assert_finds(const char *path, const char *expected)
{
    char *found = platform_find_file(path);
    assert_string_equal(found ? found : "nothing", expected);
    free(found);
}

static mode_t mode_of(const char *path)
{
    struct stat about;
    assert_int_equal(lstat(path, &about), 0);
    return about.st_mode;
}

/* Permissions do not bind root. */
static int write_as_a_user(const char *path)
{
    pid_t writer = fork();
    if (writer == 0) {
        if (geteuid() == 0 && setuid(NOBODY) != 0)
            _exit(errno);
        _exit(platform_write_file(path, "new", 3));
    }
    int status = 0;
    assert_int_equal(waitpid(writer, &status, 0), writer);
    return WEXITSTATUS(status);
}

static void a_file_may_be_as_long_as_the_limit_and_no_longer(void **unused)
{
    char bytes[40000];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (char)(i % 251);
    Buffer contents = {0};
    assert_int_equal(platform_write_file("a", bytes, sizeof bytes), 0);
    assert_int_equal(platform_read_file("a", sizeof bytes, &contents), 0);
    assert_int_equal(contents.length, sizeof bytes);
    assert_memory_equal(contents.data, bytes, sizeof bytes);
    assert_int_equal(platform_read_file("a", sizeof bytes - 1, &contents), EFBIG);
    buffer_free(&contents);
}

static void a_dash_is_standard_input_and_has_the_same_limit(void **unused)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(dup2(ends[0], STDIN_FILENO), STDIN_FILENO);
    Buffer contents = {0};
    assert_int_equal(write(ends[1], "12345", 5), 5);
    assert_int_equal(platform_read_file("-", 4, &contents), EFBIG);
    buffer_free(&contents);
    assert_int_equal(write(ends[1], "piped", 5), 5);
    close(ends[1]);
    assert_holds("-", "piped");
}

static void what_is_not_a_file_gives_its_reason(void **unused)
{
    Buffer contents = {0};
    assert_int_equal(platform_read_file("gone", 100, &contents), ENOENT);
    assert_int_equal(platform_read_file(".", 100, &contents), EISDIR);
    assert_int_equal(platform_write_file("gone/a", "", 0), ENOENT);
    assert_int_equal(platform_write_file(".", "", 0), EISDIR);
    assert_true(platform_file_time("gone") < 0);
    buffer_free(&contents);
}

static void a_reader_of_the_old_file_never_sees_the_new_one(void **unused)
{
    put("a", "old");
    int reader = open("a", O_RDONLY);
    put("a", "");
    char seen[8] = "";
    assert_int_equal(read(reader, seen, sizeof seen - 1), 3);
    assert_string_equal(seen, "old");
    close(reader);
    assert_holds("a", "");
    assert_file_count(1);
}

static void a_new_file_obeys_the_umask_and_an_old_one_keeps_its_permissions(void **unused)
{
    umask(022);
    put("a", "old");
    assert_int_equal(mode_of("a") & 0777, 0644);
    assert_int_equal(chmod("a", 0600), 0);
    put("a", "new");
    assert_int_equal(mode_of("a") & 0777, 0600);
}

static void a_write_that_runs_out_of_room_leaves_the_old_file_whole(void **unused)
{
    put("a", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    int replacing = platform_write_file("a", "too long", 8);
    int creating = platform_write_file("b", "too long", 8);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(replacing, EFBIG);
    assert_int_equal(creating, EFBIG);
    assert_holds("a", "old");
    assert_file_count(1);
}

static void a_read_only_file_or_folder_is_left_alone(void **unused)
{
    put("a", "old");
    assert_int_equal(chmod("a", 0444) | chmod(".", 0777), 0);
    int in_file = write_as_a_user("a");
    assert_int_equal(chmod("a", 0666) | chmod(".", 0555), 0);
    int in_folder = write_as_a_user("a");
    assert_int_equal(chmod(".", 0700), 0);
    assert_int_equal(in_file, EACCES);
    assert_int_equal(in_folder, EACCES);
    assert_holds("a", "old");
}

static void writing_follows_a_symbolic_link(void **unused)
{
    put("target", "old");
    assert_int_equal(symlink("target", "link"), 0);
    put("link", "new");
    assert_true(S_ISLNK(mode_of("link")));
    assert_holds("target", "new");
}

static void a_pipe_is_written_to_and_not_replaced(void **unused)
{
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    put("pipe", "new");
    char seen[8] = "";
    assert_int_equal(read(reader, seen, sizeof seen - 1), 3);
    assert_string_equal(seen, "new");
    assert_true(S_ISFIFO(mode_of("pipe")));
    close(reader);
}

static void renaming_never_replaces(void **unused)
{
    put("a", "first");
    put("b", "second");
    assert_int_equal(platform_rename("a", "b"), EEXIST);
    assert_int_equal(platform_rename("a", "c"), 0);
    assert_holds("b", "second");
    assert_holds("c", "first");
    assert_file_count(2);
}

static void a_name_is_found_in_any_case_and_an_exact_match_wins(void **unused)
{
    assert_finds("BLAST.LVL", "nothing");
    assert_finds("gone/BLAST.LVL", "nothing");
    put("Blast.lvl", "");
    assert_finds("BLAST.LVL", "Blast.lvl");
    assert_finds("./BLAST.LVL", "./Blast.lvl");
    put("blast.lvl", "");
    assert_finds("blast.lvl", "blast.lvl");
}

static void a_link_whose_target_is_yet_to_be_made_is_followed(void **unused)
{
    assert_int_equal(mkdir("in", 0777), 0);
    assert_int_equal(symlink("in/second", "first"), 0);
    assert_int_equal(symlink("../target", "in/second"), 0);
    put("first", "new");
    assert_true(S_ISLNK(mode_of("first")));
    assert_holds("target", "new");
    assert_int_equal(unlink("in/second") | rmdir("in"), 0);
}

static void assert_access(const char *path, uid_t owner, gid_t group, mode_t mode)
{
    struct stat about;
    assert_int_equal(stat(path, &about), 0);
    assert_int_equal(about.st_uid, owner);
    assert_int_equal(about.st_gid, group);
    assert_int_equal(about.st_mode & 0777, mode);
}

static void a_shared_file_keeps_its_group_and_if_it_may_its_owner(void **unused)
{
    enum { OWNER = 1, GROUP = 60 };
    put("shared", "old");
    if (chown("shared", OWNER, GROUP) != 0)
        skip();
    assert_int_equal(chmod("shared", 0660) | chmod(".", 0777), 0);
    put("shared", "by root");
    assert_access("shared", OWNER, GROUP, 0660);
    assert_int_equal(setgroups(1, (gid_t[]){GROUP}), 0);
    assert_int_equal(write_as_a_user("shared"), 0);
    assert_access("shared", NOBODY, GROUP, 0660);
}

static void checking_a_path_gives_the_error_and_leaves_nothing(void **unused)
{
    assert_int_equal(platform_check_writable("new"), 0);
    assert_int_equal(platform_check_writable("gone/new"), ENOENT);
    assert_int_equal(platform_check_writable("."), EISDIR);
    assert_file_count(0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_file_may_be_as_long_as_the_limit_and_no_longer),
        SCRATCH_TEST(a_dash_is_standard_input_and_has_the_same_limit),
        SCRATCH_TEST(what_is_not_a_file_gives_its_reason),
        SCRATCH_TEST(a_reader_of_the_old_file_never_sees_the_new_one),
        SCRATCH_TEST(a_new_file_obeys_the_umask_and_an_old_one_keeps_its_permissions),
        SCRATCH_TEST(a_write_that_runs_out_of_room_leaves_the_old_file_whole),
        SCRATCH_TEST(a_read_only_file_or_folder_is_left_alone),
        SCRATCH_TEST(writing_follows_a_symbolic_link),
        SCRATCH_TEST(a_pipe_is_written_to_and_not_replaced),
        SCRATCH_TEST(renaming_never_replaces),
        SCRATCH_TEST(a_name_is_found_in_any_case_and_an_exact_match_wins),
        SCRATCH_TEST(a_link_whose_target_is_yet_to_be_made_is_followed),
        SCRATCH_TEST(a_shared_file_keeps_its_group_and_if_it_may_its_owner),
        SCRATCH_TEST(checking_a_path_gives_the_error_and_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
