#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/platform.h"
#include "config.h"

struct PlatformLock {
    int file;
};

const char *platform_variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static int make_parent_folders(char *path)
{
    int error = 0;
    for (char *slash = strchr(path + 1, '/'); slash && !error; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path, F_OK) != 0 && mkdir(path, 0700) != 0 && errno != EEXIST)
            error = errno;
        *slash = '/';
    }
    return error;
}

int platform_state_path(const char *name, char **path)
{
    const char *state = platform_variable("XDG_STATE_HOME");
    const char *home = platform_variable("HOME");
    /* The XDG rules call a relative path invalid. */
    bool has_state = state && state[0] == '/';
    Buffer text = {0};
    if (has_state)
        buffer_printf(&text, "%s/" PROJECT_ID "/%s", state, name);
    else
        buffer_printf(&text, "%s/.local/state/" PROJECT_ID "/%s", home ? home : "~", name);
    *path = buffer_take(&text);
    return has_state || home ? make_parent_folders(*path) : ENOENT;
}

char *platform_program_folder(void)
{
    char *path = realpath("/proc/self/exe", NULL);
    char *slash = path ? strrchr(path, '/') : NULL;
    if (slash)
        *slash = '\0';
    return path;
}

char *platform_page_path(void)
{
    /* From our own folder: once installed, and in a build folder. */
    static const char *const PLACES[] = {DATA_FROM_PROGRAM, "../../web"};
    char *folder = platform_program_folder();
    char *found = NULL;
    for (size_t i = 0; folder && !found && i < COUNT_OF(PLACES); i++) {
        Buffer path = {0};
        buffer_printf(&path, "%s/%s/" PROJECT_ID ".html", folder, PLACES[i]);
        found = realpath(path.data, NULL);
        buffer_free(&path);
    }
    free(folder);
    return found;
}

int platform_lock(const char *path, bool wait, PlatformLock **lock)
{
    /* The file itself is replaced on every save, so the lock lives on one beside it. */
    Buffer name = {0};
    buffer_printf(&name, "%s.lock", path);
    int file = open(name.data, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    int error = file < 0 ? errno : 0;
    buffer_free(&name);
    while (!error && flock(file, wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0)
        error = errno == EINTR ? 0 : errno;
    *lock = NULL;
    if (!error) {
        *lock = allocate(1, sizeof **lock);
        (*lock)->file = file;
    } else if (file >= 0) {
        close(file);
    }
    return error;
}

void platform_unlock(PlatformLock *lock)
{
    if (lock)
        close(lock->file);
    free(lock);
}

double platform_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double platform_clock(void)
{
    return (double)time(NULL);
}

int platform_today(void)
{
    time_t now = time(NULL);
    struct tm local = {.tm_year = 70, .tm_mday = 1};
    tzset();
    localtime_r(&now, &local);
    return (local.tm_year + 1900) * 10000 + (local.tm_mon + 1) * 100 + local.tm_mday;
}

void platform_prefer_large_pages(void *memory, size_t size)
{
#ifdef MADV_HUGEPAGE
    const size_t LARGE_PAGE = 2 << 20;
    size_t to_boundary = -(uintptr_t)memory % LARGE_PAGE;
    if (size >= to_boundary + LARGE_PAGE)
        madvise((char *)memory + to_boundary, (size - to_boundary) & -LARGE_PAGE, MADV_HUGEPAGE);
#endif
}
